import type { IncomingHttpHeaders } from 'node:http';

/** Against DNS rebinding, in which the Host is the other site's name. Any port will do, as it may be a tunnel's. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  // With this the browser refuses to parse any string as markup, whichever script asks.
  "require-trusted-types-for 'script'",
].join('; ');

/** On every answer of the admin port, so that no other page can frame, embed or learn of it. */
export const ISOLATING_HEADERS = {
  'Content-Security-Policy': POLICY,
  'Cache-Control': 'no-store',
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
};

export function isToLoopback({ host = '' }: IncomingHttpHeaders): boolean {
  return LOOPBACK_HOST.test(host);
}

export function hasForeignOrigin(headers: IncomingHttpHeaders): boolean {
  const { origin, host } = headers;
  return origin !== undefined && !(isToLoopback(headers) && origin === `http://${host}`);
}

/** A page on another port is the same site, so its links, scripts and images carry cookies, and name no origin. */
export function isFromOtherPage({ 'sec-fetch-site': site = 'none' }: IncomingHttpHeaders): boolean {
  return site !== 'none' && site !== 'same-origin';
}
