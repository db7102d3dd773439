import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";

export const pagePolicy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Only the service worker fetches anything: the arcade's own files, to keep them. */
const policyFor = (path: string): string =>
  path === "/sw.js" ? "default-src 'none'; connect-src 'self'" : `${pagePolicy}; frame-ancestors 'none'`;

const contentTypes: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

export interface PageFile {
  status: number;
  headers: Record<string, string>;
  body: Buffer<ArrayBuffer>;
}

/** Serves the built page, to the app's window and to a browser alike. */
export async function readPageFile(folder: string, urlPath: string): Promise<PageFile> {
  const path = urlPath === "/" ? "/index.html" : urlPath;
  const type = contentTypes[extname(path)];
  const isBuiltFile = type !== undefined && /^(\/assets)?\/[\w.-]+$/.test(path);
  const body = isBuiltFile && (await readFile(join(folder, path)).catch(() => undefined));
  if (!body) return { status: 404, headers: {}, body: Buffer.from("Not found") };
  return {
    status: 200,
    headers: {
      "Content-Type": type,
      "Content-Security-Policy": policyFor(path),
      "X-Content-Type-Options": "nosniff",
    },
    body,
  };
}
