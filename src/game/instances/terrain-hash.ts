import type { CoreLocation, CoreWorld } from '../../world/world.ts';

const hashes = new WeakMap<readonly CoreLocation[], number>();

function hashMaps({ content }: CoreWorld, locations: readonly CoreLocation[]): number {
  let hash = 0;
  const mix = (value: number): void => {
    hash = Math.imul(hash ^ (hash >>> 15) ^ value, 0x9e3779b1) + 1;
  };
  for (const map of locations.flatMap(({ archetype }) => content.maps.get(archetype.key) ?? [])) {
    for (const letter of JSON.stringify([map.width, map.layers.length, map.terrains]))
      mix(letter.charCodeAt(0));
    for (const blocked of map.blocked) mix(blocked);
  }
  return hash;
}

/** Changes with any edit to a zone's maps that could move a thing or lose a changed tile. An edition has no maps to compare. */
export function terrainHashOf(world: CoreWorld, zone: string): number {
  const locations = world.locationsByZone.get(zone) ?? [];
  if (!hashes.has(locations)) hashes.set(locations, hashMaps(world, locations));
  return hashes.get(locations) as number;
}
