import type { Description } from '../client/index.ts';

const compact = new Intl.NumberFormat('en', { notation: 'compact' });
export const threeDigits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const BYTE_UNITS = ['B', 'kB', 'MB', 'GB'];

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const shortAmount = (amount: number): string =>
  amount < 10_000 ? String(amount) : compact.format(amount);

export function formatBytes(bytes: number): string {
  const power = Math.min(BYTE_UNITS.length - 1, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return `${threeDigits.format(Math.round(bytes) / 1000 ** power)} ${BYTE_UNITS[power]}`;
}

/** Exact, as it is what a trader agrees to. */
export const countedName = ({ name, amount }: Description): string =>
  amount > 1 ? `${name} ×${amount.toLocaleString('en')}` : name;

/** "castSpell" and "cast_spell" read "Cast spell". */
export const labelOf = (name: string): string =>
  capitalised(
    name
      .replace(/([a-z\d])([A-Z])/g, '$1 $2')
      .replaceAll('_', ' ')
      .toLowerCase(),
  );
