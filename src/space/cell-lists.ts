import { type Entity, NONE, reserve } from '../ecs/columns.ts';
import { type Cell, NO_CELL } from './cells.ts';

/** A list of entities for each cell, linked through arrays. An entity is in one list at most. */
export class CellLists {
  readonly first: Int32Array;
  readonly next: Int32Array;
  readonly cellOf: Int32Array;
  private readonly previous: Int32Array;

  constructor(cellCount: number, columnLength: number) {
    this.first = reserve('i32', cellCount);
    this.next = reserve('i32', columnLength);
    this.previous = reserve('i32', columnLength);
    this.cellOf = reserve('i32', columnLength);
  }

  /** Putting it in no cell takes it out. */
  put(entity: Entity, cell: Cell): void {
    const { first, next, previous, cellOf } = this;
    if (cellOf[entity] === cell) return;
    if (cellOf[entity] !== NO_CELL) this.unlink(entity);
    cellOf[entity] = cell;
    if (cell === NO_CELL) return;

    next[entity] = first[cell];
    previous[entity] = NONE;
    if (first[cell] !== NONE) previous[first[cell]] = entity;
    first[cell] = entity;
  }

  private unlink(entity: Entity): void {
    const { first, next, previous, cellOf } = this;
    if (previous[entity] === NONE) first[cellOf[entity]] = next[entity];
    else next[previous[entity]] = next[entity];
    if (next[entity] !== NONE) previous[next[entity]] = previous[entity];
  }
}

export type ReadonlyCellLists = {
  readonly [Name in 'first' | 'next' | 'cellOf']: { readonly [index: number]: number };
};
