import { type Entity, NONE } from '../../../ecs/columns.ts';
import type { ReadonlyCellLists } from '../../../space/cell-lists.ts';
import { CELL_SIDE, type Cell } from '../../../space/cells.ts';
import type { CoreLocation, CoreView } from '../../../world/world.ts';
import type { Region, Samples } from './types.ts';

const MOST_THINGS = 1500;
/** In a region of so few cells, looking closer would not thin the crowd, so it is listed as far as it fits. */
const FEWEST_CELLS_FOR_DENSITY = 25;
const MOST_SQUARES_ACROSS = 128;
/** About how many things one density counts, which bounds its time in a world of any size. */
const MOST_COUNTED = 200_000;

export interface Survey {
  readonly things: readonly Entity[];
  readonly isCut: boolean;
  readonly density?: Samples;
}

/** The cells that a region touches. */
interface CellBlock {
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
  at(column: number, row: number): Cell;
}

function cellsOf({ area }: CoreLocation, { x, y, width, height }: Region): CellBlock {
  const [left, top] = [Math.floor(x / CELL_SIDE), Math.floor(y / CELL_SIDE)];
  return {
    left,
    top,
    columns: Math.ceil((x + width) / CELL_SIDE) - left,
    rows: Math.ceil((y + height) / CELL_SIDE) - top,
    at: (column, row) => area.firstCell + (top + row) * area.columns + left + column,
  };
}

/** Gives whether they all fitted. */
function gather({ first, next }: ReadonlyCellLists, cells: CellBlock, found: Entity[]): boolean {
  for (let row = 0; row < cells.rows; row++) {
    for (let column = 0; column < cells.columns; column++) {
      for (let thing = first[cells.at(column, row)]; thing !== NONE; thing = next[thing]) {
        if (found.length === MOST_THINGS) return false;
        found.push(thing);
      }
    }
  }
  return true;
}

function countUpTo(most: number, { first, next }: ReadonlyCellLists, cell: Cell): number {
  let count = 0;
  for (let thing = first[cell]; thing !== NONE; thing = next[thing]) if (++count === most) break;
  return count;
}

function densityIn({ floor }: CoreView, cells: CellBlock): Samples {
  const side = Math.ceil(Math.max(cells.columns, cells.rows) / MOST_SQUARES_ACROSS);
  const columns = Math.ceil(cells.columns / side);
  const mostInCell = Math.ceil(MOST_COUNTED / (cells.columns * cells.rows));
  const values = new Array<number>(columns * Math.ceil(cells.rows / side)).fill(0);
  for (let row = 0; row < cells.rows; row++) {
    for (let column = 0; column < cells.columns; column++) {
      const cell = cells.at(column, row);
      values[Math.floor(row / side) * columns + Math.floor(column / side)] +=
        countUpTo(mostInCell, floor.npcs, cell) + countUpTo(mostInCell, floor.piles, cell);
    }
  }
  return { x: cells.left * CELL_SIDE, y: cells.top * CELL_SIDE, step: side * CELL_SIDE, columns, values };
}

/** What is on the floor in the cells of a region. Where that is too much, it gives the players and a density. */
export function survey(world: CoreView, location: CoreLocation, region: Region): Survey {
  const { players, npcs, piles } = world.floor;
  const cells = cellsOf(location, region);
  const things: Entity[] = [];
  const hasAllPlayers = gather(players, cells, things);
  const playerCount = things.length;
  const hasAll = hasAllPlayers && gather(npcs, cells, things) && gather(piles, cells, things);
  if (hasAll || cells.columns * cells.rows < FEWEST_CELLS_FOR_DENSITY) return { things, isCut: !hasAll };
  return { things: things.slice(0, playerCount), isCut: !hasAllPlayers, density: densityIn(world, cells) };
}
