import { createHmac, randomBytes } from 'node:crypto';
import { hashOf } from '../../accounts/secrets.ts';

export const KEY_LIFE_MINUTES = 10;
const COOKIE = 'tickwright-console';

/**
 * Lets a browser in without showing it the admin token. An address has a random folder and a key that soon expires,
 * so it is worthless in the browser's history. The key is changed for a cookie. Cookies ignore ports, so this one is
 * confined to the folder, which no other server on the machine can guess. All are signed, and nothing is kept.
 */
export class ConsoleAccess {
  constructor(
    private readonly token: string,
    private readonly now: () => number = Date.now,
  ) {}

  /** A path and query on the admin port. */
  newAddress(): string {
    const folder = `/console/${randomBytes(16).toString('base64url')}/`;
    return `${folder}?key=${this.keyOf(folder, this.now() + KEY_LIFE_MINUTES * 60_000)}`;
  }

  isKey(folder: string, key: string): boolean {
    const untilMs = Number.parseInt(key, 36);
    return this.now() < untilMs && hashOf(key) === hashOf(this.keyOf(folder, untilMs));
  }

  hasCookie(folder: string, header = ''): boolean {
    const wanted = hashOf(this.cookieOf(folder));
    return header.split(';').some((cookie) => hashOf(cookie.trim()) === wanted);
  }

  setCookie(folder: string): string {
    return `${this.cookieOf(folder)}; Path=${folder}; HttpOnly; SameSite=Strict`;
  }

  private keyOf(folder: string, untilMs: number): string {
    return `${untilMs.toString(36)}.${this.sign(`key ${folder} ${untilMs}`)}`;
  }

  private cookieOf(folder: string): string {
    return `${COOKIE}=${this.sign(`cookie ${folder}`)}`;
  }

  private sign(text: string): string {
    return createHmac('sha256', this.token).update(text).digest('base64url').slice(0, 32);
  }
}
