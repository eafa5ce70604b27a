import type { TileMap } from '../../src/content/content.ts';
import { load } from './loading.ts';

/** `name` may go on with more of the location's fields, as in `m.tmx; Walls: none`. */
export function open(name: string, files: Record<string, string | Uint8Array>, ...records: string[]) {
  const loaded = load([`Ref: L; Map: ${name}`, ...records], files);
  return { ...loaded, map: loaded.content?.maps.get('Z:L') as TileMap };
}

export const tmx = (inside: string, attributes = '') =>
  `<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16" ${attributes}>\n${inside}\n</map>`;
export const layer = (name: string, ids: string, attributes = '') =>
  `<layer name="${name}" ${attributes}><data encoding="csv">${ids}</data></layer>`;
export const property = (name: string, value: string) =>
  `<properties><property name="${name}" value="${value}"/></properties>`;
