import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";

const contentSecurityPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

const contentTypes: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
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
      "Content-Security-Policy": contentSecurityPolicy,
      "X-Content-Type-Options": "nosniff",
    },
    body,
  };
}
