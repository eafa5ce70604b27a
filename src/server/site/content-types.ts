import { extname } from 'node:path';

const UTF8 = '; charset=utf-8';

const TYPES = new Map(
  Object.entries({
    '.html': `text/html${UTF8}`,
    '.htm': `text/html${UTF8}`,
    '.js': `text/javascript${UTF8}`,
    '.mjs': `text/javascript${UTF8}`,
    '.css': `text/css${UTF8}`,
    '.txt': `text/plain${UTF8}`,
    '.json': 'application/json',
    '.map': 'application/json',
    '.webmanifest': 'application/manifest+json',
    '.xml': 'application/xml',
    '.wasm': 'application/wasm',
    '.svg': 'image/svg+xml',
    '.png': 'image/png',
    '.jpg': 'image/jpeg',
    '.jpeg': 'image/jpeg',
    '.gif': 'image/gif',
    '.webp': 'image/webp',
    '.avif': 'image/avif',
    '.bmp': 'image/bmp',
    '.ico': 'image/x-icon',
    '.woff': 'font/woff',
    '.woff2': 'font/woff2',
    '.ttf': 'font/ttf',
    '.otf': 'font/otf',
    '.mp3': 'audio/mpeg',
    '.ogg': 'audio/ogg',
    '.wav': 'audio/wav',
    '.m4a': 'audio/mp4',
    '.mp4': 'video/mp4',
    '.webm': 'video/webm',
    '.gltf': 'model/gltf+json',
    '.glb': 'model/gltf-binary',
  }),
);

export function contentTypeOf(path: string): string {
  return TYPES.get(extname(path).toLowerCase()) ?? 'application/octet-stream';
}
