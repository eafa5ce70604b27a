import type { Description } from '../client/index.ts';

const compact = new Intl.NumberFormat('en', { notation: 'compact' });

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const shortAmount = (amount: number): string =>
  amount < 10_000 ? String(amount) : compact.format(amount);

/** Exact, as it is what a trader agrees to. */
export const countedName = ({ name, amount }: Description): string =>
  amount > 1 ? `${name} ×${amount.toLocaleString('en')}` : name;
