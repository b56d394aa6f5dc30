// The window's own files, as Electron's app:// scheme and `thalweg serve` both hand them out.
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { liesWithin } from './confine';
import { PAGE_FOLDER } from './paths';

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
  '.woff2': 'font/woff2',
};

const SECURITY_HEADERS = {
  'Content-Security-Policy': [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self'",
    "worker-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

export interface PageResponse {
  status: number;
  headers: Record<string, string>;
  body: Buffer<ArrayBuffer> | string;
}

/** `pathname` is a URL's, from the page's root. The build gives no file a name that needs escaping. */
export async function pageFile(pathname: string): Promise<PageResponse> {
  const path = join(PAGE_FOLDER, pathname === '/' ? 'index.html' : pathname);
  const type = MEDIA_TYPES[extname(path)];
  const body = type && liesWithin(PAGE_FOLDER, path) && (await readFile(path).catch(() => undefined));
  if (!body) return { status: 404, headers: SECURITY_HEADERS, body: 'Not found.' };
  return { status: 200, headers: { ...SECURITY_HEADERS, 'Content-Type': type }, body };
}
