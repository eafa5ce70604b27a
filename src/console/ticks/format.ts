const digits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const BYTE_UNITS = ['B', 'kB', 'MB', 'GB'];

export function formatMs(ms: number): string {
  return `${ms < 1 ? ms.toFixed(2) : digits.format(ms)} ms`;
}

export function formatBytes(bytes: number): string {
  const power = Math.min(BYTE_UNITS.length - 1, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return `${digits.format(Math.round(bytes) / 1000 ** power)} ${BYTE_UNITS[power]}`;
}

export function formatShare(part: number, whole: number): string {
  return `${(whole > 0 ? (100 * part) / whole : 0).toFixed(0)}%`;
}
