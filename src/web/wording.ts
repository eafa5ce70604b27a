import type { Description } from '../client/index.ts';

const compact = new Intl.NumberFormat('en', { notation: 'compact' });

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const shortAmount = (amount: number): string =>
  amount < 10_000 ? String(amount) : compact.format(amount);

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
