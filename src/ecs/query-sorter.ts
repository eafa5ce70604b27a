import { type Entity, reserve } from './columns.ts';
import type { KeyIndex } from './key-index.ts';

export interface SortedQuery {
  readonly entities: readonly Entity[];
  /** Their permanent ids, which tell a reused entity from the one that had its number. */
  readonly ids: Float64Array;
  /** The sum of its components' `changes` when it was sorted. */
  readonly changes: number;
}

const NOTHING: SortedQuery = { entities: [], ids: new Float64Array(0), changes: 0 };

/** Puts a query's entities oldest first. Few change in a tick, so only those are sorted, and merged with the last result. */
export class QuerySorter {
  /** By entity, and all zeros between sorts: 1 if it is in the query, and 2 if it was in the last result too. */
  private readonly marks: Uint8Array;

  constructor(
    private readonly ids: Float64Array,
    private readonly byId: KeyIndex,
  ) {
    this.marks = reserve('u8', ids.length);
  }

  sort(found: ArrayLike<Entity>, changes: number, last = NOTHING): SortedQuery {
    const added = this.idsAdded(found, last);
    const entities: Entity[] = new Array(found.length);
    const ids = new Float64Array(found.length);
    for (let index = 0, old = 0, fresh = 0; index < ids.length; index++) {
      while (old < last.ids.length && !this.stillMatches(last, old)) old++;
      const takesOld = old < last.ids.length && (fresh === added.length || last.ids[old] < added[fresh]);
      ids[index] = takesOld ? last.ids[old] : added[fresh++];
      entities[index] = takesOld ? last.entities[old++] : this.byId.find(ids[index]);
    }
    for (const entity of entities) this.marks[entity] = 0;
    return { entities, ids, changes };
  }

  private stillMatches({ entities, ids }: SortedQuery, index: number): boolean {
    return this.marks[entities[index]] !== 0 && this.ids[entities[index]] === ids[index];
  }

  /** Marks all that was found, and gives in order the ids of those that the last result lacks. */
  private idsAdded(found: ArrayLike<Entity>, last: SortedQuery): Float64Array {
    const { marks, ids } = this;
    for (let index = 0; index < found.length; index++) marks[found[index]] = 1;
    for (let index = 0; index < last.ids.length; index++)
      if (this.stillMatches(last, index)) marks[last.entities[index]] = 2;
    const added: number[] = [];
    for (let index = 0; index < found.length; index++)
      if (marks[found[index]] === 1) added.push(ids[found[index]]);
    return Float64Array.from(added).sort();
  }
}
