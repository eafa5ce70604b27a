import { existsSync } from 'node:fs';
import { unescape as percentDecode } from 'node:querystring';
import { fileURLToPath } from 'node:url';
import type { Content } from '../../content/content.ts';
import { drawingPathOf, SPRITES_PATH } from '../../protocol/art.ts';
import type { ContentFiles } from '../read-content.ts';
import type { HttpAnswer } from '../transport/transport.ts';
import { readClientFolder } from './client-folder.ts';
import { contentTypeOf } from './content-types.ts';

const BUILT_CLIENT = fileURLToPath(new URL('../../../dist/web', import.meta.url));

/** Sockets and art may come from anywhere, since a hop leads to another server. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: http: https:",
  "connect-src 'self' ws: wss: http: https:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const NOT_BUILT = `This is a Tickwright server. Its WebSocket is at /play.
The browser client is not built: run "npm run build", and start the server again.
`;

type Headers = Record<string, string>;

const STRICT: Headers = { 'Content-Security-Policy': POLICY, 'Referrer-Policy': 'no-referrer' };
/** After a hop, a page from one server draws the art of another. */
const ART: Headers = { ...STRICT, 'Access-Control-Allow-Origin': '*' };
/** An image's name is a hash of its bytes. */
const IMAGE: Headers = { ...ART, 'Cache-Control': 'public, max-age=31536000, immutable' };

function answer(path: string, body: string | Uint8Array, more: Headers): HttpAnswer {
  const headers = {
    'Content-Type': contentTypeOf(path),
    'Cache-Control': 'no-cache',
    'X-Content-Type-Options': 'nosniff',
    ...more,
  };
  return { status: 200, headers, body };
}

function pathOf(asked: string): string {
  return percentDecode(asked).normalize();
}

/** A game's own page, in place of the browser client. */
export interface OwnPage {
  readonly folder: string;
  readonly mostBytes: number;
  /** The folder is read again whenever the page is loaded. */
  readonly isWatched: boolean;
}

/** All that is given out over HTTP, read ahead of time. A request's path is only ever a key, and never opens a file. */
export class Site {
  private page: ReadonlyMap<string, Uint8Array>;
  private art = new Map<string, () => HttpAnswer>();

  constructor(
    private readonly own?: OwnPage,
    built = BUILT_CLIENT,
  ) {
    if (own) this.page = readClientFolder(own.folder, own.mostBytes);
    else this.page = existsSync(built) ? readClientFolder(built) : new Map();
  }

  /** From the bytes that the content was read from, since the files may have changed since. */
  showArt({ art, maps }: Content, files: ContentFiles): void {
    const shown: typeof this.art = new Map();
    const showJson = (path: string, value: object): void => {
      let json: string | undefined;
      shown.set(percentDecode(path), () => {
        json ??= JSON.stringify(value);
        return answer(path, json, ART);
      });
    };
    showJson(SPRITES_PATH, Object.fromEntries(art.sprites));
    for (const [key, { drawing }] of maps) if (drawing) showJson(drawingPathOf(key), drawing);
    for (const [path, file] of [art, ...maps.values()].flatMap(({ images = [] }) => [...images])) {
      const bytes = files.get(file);
      if (bytes) shown.set(path, () => answer(path, bytes, IMAGE));
    }
    this.art = shown;
  }

  getArt(asked: string): HttpAnswer | undefined {
    return this.art.get(pathOf(asked))?.();
  }

  get(asked: string): HttpAnswer | undefined {
    return this.getArt(asked) ?? this.fileOfPage(pathOf(asked).replace(/\/$/, '/index.html'));
  }

  private fileOfPage(path: string): HttpAnswer | undefined {
    const { own } = this;
    const isFront = path === '/index.html';
    if (isFront && own?.isWatched) this.page = readClientFolder(own.folder, own.mostBytes);
    const bytes = this.page.get(path);
    // A game's own page sets its own policy.
    if (own) return bytes && answer(path, bytes, {});
    if (bytes) return path.endsWith('.map') ? undefined : answer(path, bytes, STRICT);
    return isFront ? answer('note.txt', NOT_BUILT, STRICT) : undefined;
  }
}
