import type { Thing } from '../types.ts';

/** Whether a thing on the floor stops anyone from stepping onto a tile. */
export function fillsTile({ x, y, components, traits }: Thing, tileX: number, tileY: number): boolean {
  const { Collider, Footprint } = components;
  const isSolid = Collider ? Collider.fills && !Collider.open : Footprint?.solid && !traits.creature;
  if (!isSolid) return false;
  const [width, height] = [Number(Footprint?.width ?? 1), Number(Footprint?.height ?? 1)];
  const [across, down] =
    Footprint?.turn === 'east' || Footprint?.turn === 'west' ? [height, width] : [width, height];
  return tileX >= x && tileX < x + across && tileY >= y && tileY < y + down;
}
