import type { Client, Thing } from '../index.ts';

const REACH_X = 16;
const REACH_Y = 8;
/** The row's number, which is before its tiles. */
const MARGIN = 5;
const KEY = '@ you  P player  c creature  * thing  + / door  > exit  & scenery  # blocked';
/** Where several share a tile, the earliest shows. */
const PRECEDENCE = '@Pc*+/>&';

function symbolOf({ traits, components }: Thing): string {
  if (traits.player) return 'P';
  if (traits.creature) return 'c';
  if (traits.door) return components.Door?.open ? '/' : '+';
  return traits.scenery ? '&' : '*';
}

function span(centre: number, reach: number, size: number): number[] {
  const first = Math.max(0, centre - reach);
  return Array.from({ length: Math.min(size - 1, centre + reach) - first + 1 }, (_, index) => first + index);
}

/** The tiles around the player, two columns to a tile so that they look square. */
export function textMap(me: Client, width = Number.POSITIVE_INFINITY): string {
  const { place, self } = me;
  const marks = new Map<string, string>();
  const mark = ({ x, y }: { x: number; y: number }, symbol: string): void => {
    const shown = marks.get(`${x},${y}`);
    if (!shown || PRECEDENCE.indexOf(symbol) < PRECEDENCE.indexOf(shown)) marks.set(`${x},${y}`, symbol);
  };
  mark(self, '@');
  for (const thing of me.things({ scenery: true })) mark(thing, symbolOf(thing));
  for (const { tile } of place.exits) if (tile) mark(tile, '>');

  const ground = (blocked: boolean | undefined): string =>
    blocked === undefined ? ' ' : blocked ? '#' : '.';
  const columns = span(self.x, Math.min(REACH_X, Math.floor((width - MARGIN - 3) / 4)), place.width);
  const rows = span(self.y, REACH_Y, place.height).map((y) => {
    const tiles = columns.map((x) => marks.get(`${x},${y}`) ?? ground(me.blocked(x, y)));
    return `${String(y).padStart(MARGIN - 1)} ${tiles.join(' ')}`;
  });
  const ruler = columns.reduce(
    (line, x, index) => (x % 5 === 0 ? line.padEnd(MARGIN + index * 2) + x : line),
    '',
  );
  return [`${place.name}, at ${self.x},${self.y}`, ruler, ...rows, KEY].join('\n');
}
