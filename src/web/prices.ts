import type { Client, Description } from '../client/index.ts';

/** What some units of a shop's goods cost. Undefined for anything else. */
export function costOf({ components: { Price, Unpaid } }: Description, units: number): number | undefined {
  return Unpaid && Price && Number(Price.value) * units;
}

/** What the shop that the player stands in pays for some units of an item. Undefined unless dropping sells it. */
export function offerFor(
  { self }: Client,
  { key, components }: Description,
  units: number,
): number | undefined {
  const { Shopping } = self.components;
  if (!Shopping || !components.Price || components.Unpaid || key === Shopping.currency) return undefined;
  return Math.floor((Number(components.Price.value) * units * Number(Shopping.pays)) / 100);
}

/** A sum in the currency of the shop that the player stands in. From outside, it is a bare number. */
export function money({ self }: Client, sum: number): string {
  const { Shopping } = self.components;
  const figure = sum.toLocaleString('en');
  return Shopping ? `${figure} ${sum === 1 ? Shopping.singular : Shopping.plural}` : figure;
}
