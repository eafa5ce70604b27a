import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { extname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Content } from '../content/content.ts';
import type { ContentFiles } from './read-content.ts';
import type { HttpAnswer } from './transport/transport.ts';

export const BUILT_CLIENT = fileURLToPath(new URL('../../dist/web', import.meta.url));

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.bmp': 'image/bmp',
  '.ico': 'image/x-icon',
  '.woff2': 'font/woff2',
};

/** Sockets and images may come from anywhere, since a hop leads to another server and its tilesets. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: http: https:",
  "connect-src 'self' ws: wss:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const NOT_BUILT = `This is a Tickwright server. Its WebSocket is at /play.
The browser client is not built: run "npm run build", and start the server again.
`;

function answer(type: string, body: string | Uint8Array, caching = 'no-cache'): HttpAnswer {
  const headers = {
    'Content-Type': type,
    'Cache-Control': caching,
    'Content-Security-Policy': POLICY,
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'no-referrer',
  };
  return { status: 200, headers, body };
}

/** All that is given out over HTTP, read ahead of time. A request's path is only ever a key, and never opens a file. */
export class Site {
  private readonly client = new Map([['/', answer('text/plain; charset=utf-8', NOT_BUILT)]]);
  private images = new Map<string, HttpAnswer>();

  constructor(clientFolder: string) {
    const entries = existsSync(clientFolder)
      ? readdirSync(clientFolder, { recursive: true, withFileTypes: true })
      : [];
    for (const entry of entries.filter((each) => each.isFile() && extname(each.name) in TYPES)) {
      const file = join(entry.parentPath, entry.name);
      const path = `/${relative(clientFolder, file).replaceAll(sep, '/')}`;
      this.client.set(
        path === '/index.html' ? '/' : encodeURI(path),
        answer(TYPES[extname(file)], readFileSync(file)),
      );
    }
  }

  /** From the bytes that the content was read from, since the files may have changed since. */
  showTilesets(content: Content, files: ContentFiles): void {
    const images = new Map<string, HttpAnswer>();
    for (const { imageFile, imageUrl } of [...content.maps.values()].flatMap((map) => map.tilesets)) {
      const bytes = imageFile && files.get(imageFile);
      if (!bytes || !imageUrl) continue;
      // Its name is a hash of its bytes.
      const forGood = 'public, max-age=31536000, immutable';
      images.set(imageUrl, answer(TYPES[extname(imageUrl)], bytes, forGood));
    }
    this.images = images;
  }

  get(path: string): HttpAnswer | undefined {
    return this.client.get(path) ?? this.images.get(path);
  }
}
