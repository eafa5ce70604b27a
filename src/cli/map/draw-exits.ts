import type { Archetype, Exit, Key, Tile } from '../../content/archetype.ts';
import {
  type Direction,
  directions,
  opposite,
  STEP_X,
  STEP_Y,
  shortDirections,
} from '../../content/directions.ts';
import { isStairs } from './lay-out.ts';
import { element, escaped } from './svg.ts';

export const BOX = { width: 112, height: 62 };

/** What is drawn, with each location's middle in pixels. */
export interface Sheet {
  readonly archetypes: ReadonlyMap<Key, Archetype>;
  readonly middles: ReadonlyMap<Key, Tile>;
}

const BEND = 26;

/** One line for an exit and its way back. */
export function drawExits(sheet: Sheet): string[] {
  const all = new Map<string, { from: Key; exit: Exit }>();
  for (const from of sheet.middles.keys()) {
    for (const exit of sheet.archetypes.get(from)?.location?.exits ?? [])
      all.set(`${from} ${exit.direction} ${exit.to}`, { from, exit });
  }

  const drawn = new Set<string>();
  return [...all].flatMap(([identity, { from, exit }]) => {
    if (exit.to === from) return drawLoop(sheet.middles.get(from) as Tile, exit.direction);
    const back = [opposite(exit.direction), ...directions].find(
      (direction) =>
        `${exit.to} ${direction} ${from}` !== identity && all.has(`${exit.to} ${direction} ${from}`),
    );
    if (drawn.has(identity)) return [];
    drawn.add(`${exit.to} ${back} ${from}`);
    return drawExit(sheet, from, exit, back);
  });
}

function drawExit(sheet: Sheet, from: Key, { to, direction }: Exit, back: Direction | undefined): string {
  const here = sheet.middles.get(from) as Tile;
  const there = sheet.middles.get(to);
  const start = portOf(here, direction, there);
  const end = there
    ? portOf(there, back ?? opposite(direction), here)
    : { ...start, ...ahead(start, BEND * 0.6), dx: 0, dy: 0 };

  const isStraight = Math.sign(end.x - start.x) === start.dx && Math.sign(end.y - start.y) === start.dy;
  const [first, second] = isStraight ? [start, end] : [ahead(start, BEND), ahead(end, BEND)];
  const middle = {
    x: (start.x + end.x + 3 * (first.x + second.x)) / 8,
    y: (start.y + end.y + 3 * (first.y + second.y)) / 8,
  };
  const path = element(
    'path',
    {
      class: isStairs(direction) ? 'exit stairs' : 'exit',
      d: `M${start.x} ${start.y}C${first.x} ${first.y} ${second.x} ${second.y} ${end.x} ${end.y}`,
      'marker-end': back ? undefined : 'url(#arrow)',
    },
    element('title', {}, escaped(`${from} ${direction} to ${to}`)),
  );

  const hasDoor = isDoorway(sheet, from, direction) || (back !== undefined && isDoorway(sheet, to, back));
  const door = hasDoor
    ? element('rect', { class: 'door', x: middle.x - 5, y: middle.y - 5, width: 10, height: 10, rx: 2 })
    : '';
  const letter = shortDirections[directions.indexOf(direction)].toUpperCase();
  const label = ahead(start, 10);
  return (
    path +
    door +
    (isStairs(direction) ? element('text', { class: 'note', x: label.x, y: label.y + 3 }, letter) : '')
  );
}

/** An exit that leads back to where it starts is a ring, half hidden by its box. */
function drawLoop(middle: Tile, direction: Direction): string {
  const { x, y } = ahead(portOf(middle, direction, undefined), 3);
  return element('circle', { class: 'exit', cx: x, cy: y, r: 7 });
}

interface Port extends Tile {
  readonly dx: number;
  readonly dy: number;
}

/** Where a line leaves a box, and which way it heads. Stairs leave towards their other end. */
function portOf(middle: Tile, direction: Direction, other: Tile | undefined): Port {
  const index = directions.indexOf(direction);
  const dx = isStairs(direction) ? Math.sign((other?.x ?? Infinity) - middle.x) : STEP_X[index];
  const dy = isStairs(direction) ? Math.sign((other?.y ?? Infinity) - middle.y) : STEP_Y[index];
  // The corners are rounded.
  const inset = dx && dy ? 2 : 0;
  return { x: middle.x + dx * (BOX.width / 2 - inset), y: middle.y + dy * (BOX.height / 2 - inset), dx, dy };
}

function ahead({ x, y, dx, dy }: Port, distance: number): Tile {
  return { x: x + dx * distance, y: y + dy * distance };
}

/** A door is a fixture with a component whose `exit` is that way. On a map it stands on a tile, not in an exit. */
function isDoorway({ archetypes }: Sheet, location: Key, direction: Direction): boolean {
  return (archetypes.get(location)?.contents ?? []).some(({ key, x, y }) => {
    const record = archetypes.get(key);
    if (x !== 0 || y !== 0 || !record?.isFixture) return false;
    return Object.values(record.components).some(({ exit }) => exit === direction);
  });
}
