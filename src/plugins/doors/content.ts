import type { ContentParts } from '../../core.ts';
import { linkDoors } from './link-doors.ts';

export const content = {
  schemas: new URL('../../../schemas/doors', import.meta.url),
  zoneComponents: { Door: { isWolfMud: true, traits: () => ({ isFixture: true }) } },
  linkZones: linkDoors,
} satisfies Omit<ContentParts, 'name'>;
