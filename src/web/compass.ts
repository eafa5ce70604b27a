import type { Client, Exit, Thing } from '../client/index.ts';

/** In the order of `facing`. */
export const compass = [
  { direction: 'north', x: 0, y: -1, arrow: '↑' },
  { direction: 'northeast', x: 1, y: -1, arrow: '↗' },
  { direction: 'east', x: 1, y: 0, arrow: '→' },
  { direction: 'southeast', x: 1, y: 1, arrow: '↘' },
  { direction: 'south', x: 0, y: 1, arrow: '↓' },
  { direction: 'southwest', x: -1, y: 1, arrow: '↙' },
  { direction: 'west', x: -1, y: 0, arrow: '←' },
  { direction: 'northwest', x: -1, y: -1, arrow: '↖' },
] as const;

export type Heading = (typeof compass)[number];

export const headingOf = (direction: unknown): Heading | undefined =>
  compass.find((heading) => heading.direction === direction);

export const arrowOf = (direction: string): string =>
  headingOf(direction)?.arrow ?? (direction === 'up' ? '⇈' : '⇊');

/** A place, and where it is seen from. */
export interface Viewpoint extends Pick<Client, 'place' | 'blocked' | 'layers'> {
  readonly self: Pick<Thing, 'id' | 'x' | 'y'>;
}

export const isInRoom = ({ place }: Viewpoint): boolean => place.width === 1 && place.height === 1;

/** The tile that an exit is taken from. For one off an edge, it is the open tile of that edge nearest the player. */
export function tileOfExit(me: Viewpoint, exit: Exit): { x: number; y: number } | undefined {
  const heading = headingOf(exit.direction);
  if (exit.tile || !heading || isInRoom(me)) return exit.tile;
  const { width, height } = me.place;
  const { x, y } = me.self;
  const edge = Array.from({ length: heading.y ? width : height }, (_, along) =>
    heading.y
      ? { x: along, y: heading.y < 0 ? 0 : height - 1 }
      : { x: heading.x < 0 ? 0 : width - 1, y: along },
  );
  return edge
    .filter((tile) => !me.blocked(tile.x, tile.y))
    .sort((one, other) => Math.hypot(one.x - x, one.y - y) - Math.hypot(other.x - x, other.y - y))[0];
}

export async function takeExit(me: Client, exit: Exit): Promise<void> {
  const tile = tileOfExit(me, exit);
  const hasArrived = !tile || (await me.walk(tile.x, tile.y)).ok;
  if (hasArrived && !exit.tile) await me.go(exit.direction);
}
