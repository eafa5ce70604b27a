import type { ContentParts } from '../../core.ts';

export const content = {
  schemas: new URL('../../../schemas/parties', import.meta.url),
} satisfies Omit<ContentParts, 'name'>;
