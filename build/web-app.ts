import type { PluginOption } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { pagePolicy } from "../electron/page-files";

const ground = "#14112b";

/** What makes the built page a site that installs and runs offline. The desktop app uses none of it. */
export function webApp(): PluginOption[] {
  return [
    {
      // A static host sends no policy of its own.
      name: "page-policy",
      transformIndexHtml: () => [
        { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: pagePolicy } },
      ],
    },
    VitePWA({
      // renderer/host/browser-app.ts registers the worker, and chooses when an update takes over.
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: "Tiltcade",
        short_name: "Tiltcade",
        display: "standalone",
        background_color: ground,
        theme_color: ground,
        icons: ["256x256", "512x512"].map((sizes) => ({ src: `${sizes}.png`, sizes, type: "image/png" })),
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,svg,woff2}", "{256x256,512x512}.png"],
        // Routes follow the #, so there is one page. Any other address is the server's to answer.
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ];
}
