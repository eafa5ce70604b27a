import { type ContentParts, type LinkContext, quoted, refIn } from '../../core.ts';

export const content = {
  schemas: new URL('../../../schemas/shops', import.meta.url),
  linkZones: checkShops,
} satisfies Omit<ContentParts, 'name'>;

function checkShops({ things, problems }: LinkContext): void {
  for (const { record, archetype, isPlaced } of things) {
    const { Shop } = archetype.components;
    if (!Shop) continue;
    const at = record.fields.get('SHOP')?.at ?? record.at;
    const name = quoted(refIn(record.key));
    if (!archetype.location && isPlaced) {
      problems.warn({
        at,
        what: `${name} is no location, so it sells nothing.`,
        fix: 'Put Shop on the location.',
      });
    } else if (archetype.location && Shop.currency === '') {
      problems.warn({
        at,
        what: `${name} has no currency.`,
        fix: 'Name a stack, as in "Shop: CURRENCY→COINS".',
      });
    }
  }
}
