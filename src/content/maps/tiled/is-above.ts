import type { Properties } from './shapes.ts';

/** What the properties of a layer or a tile say of its being over things, if anything. */
export function isAbove(properties: Properties): boolean | undefined {
  const above = properties.get('above');
  if (above !== undefined) return /^(true|1)$/i.test(above);
  return Number(properties.get('z')) > 0 || undefined;
}
