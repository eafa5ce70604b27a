import type { ContentParts } from '../../core.ts';

export const content = {
  schemas: new URL('../../../schemas/banks', import.meta.url),
  zoneComponents: { Bank: { traits: () => ({ isContainer: true }) } },
} satisfies Omit<ContentParts, 'name'>;
