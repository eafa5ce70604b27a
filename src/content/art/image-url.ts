import { createHash } from 'node:crypto';
import { posix } from 'node:path';

/** An image is named by its content, so that a browser may keep it for good and still sees an edit. */
export function imageUrlOf(folder: 'art' | 'tilesets', file: string, bytes: Uint8Array): string {
  const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 16);
  return `/${folder}/${hash}${posix.extname(file).toLowerCase()}`;
}
