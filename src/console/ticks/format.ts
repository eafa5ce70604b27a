import { threeDigits } from '../../web/wording.ts';

export function formatMs(ms: number): string {
  return `${ms < 1 ? ms.toFixed(2) : threeDigits.format(ms)} ms`;
}

export function formatShare(part: number, whole: number): string {
  return `${(whole > 0 ? (100 * part) / whole : 0).toFixed(0)}%`;
}
