import type { ContentParts } from '../../core.ts';

export const content = {
  schemas: new URL('../../../schemas/consumables', import.meta.url),
} satisfies Omit<ContentParts, 'name'>;
