import { Buffer } from 'node:buffer';
import { type Entity, reserve, type TypedArray } from './columns.ts';
import { type AnyComponent, columnOf } from './component.ts';
import { type Entities, PAGE_SIZE } from './entities.ts';

function bytesOf(column: TypedArray): Buffer {
  return Buffer.from(column.buffer, 0, column.byteLength);
}

/** Finds what systems wrote to one column by comparing it with a copy, so nobody has to mark a change. */
export class ColumnWatch {
  private readonly live: TypedArray;
  private readonly copy: TypedArray;
  private readonly liveBytes: Buffer;
  private readonly copyBytes: Buffer;
  private readonly pages: ReadonlySet<number>;

  /** `field` may be `has`. `check` sees each change first, and may correct the value. */
  constructor(
    entities: Entities,
    component: AnyComponent,
    field: string,
    private readonly check?: (entity: Entity, before: number) => void,
  ) {
    const type = component.schema.fields.find(({ name }) => name === field)?.type ?? 'bool';
    this.live = columnOf(component, field);
    this.copy = reserve(type, entities.columnLength);
    this.liveBytes = bytesOf(this.live);
    this.copyBytes = bytesOf(this.copy);
    this.pages = entities.pagesOf(component);
  }

  /** Visits each entity whose value differs from the last call. */
  findChanges(visit: (entity: Entity, before: number) => void): void {
    const pageBytes = PAGE_SIZE * this.live.BYTES_PER_ELEMENT;
    for (const page of this.pages) {
      const start = page * pageBytes;
      const end = Math.min(start + pageBytes, this.liveBytes.length);
      if (this.liveBytes.compare(this.copyBytes, start, end, start, end) === 0) continue;
      this.visitPage(page, visit);
      this.liveBytes.copy(this.copyBytes, start, start, end);
    }
  }

  private visitPage(page: number, visit: (entity: Entity, before: number) => void): void {
    const { live, copy, check } = this;
    const end = Math.min((page + 1) * PAGE_SIZE, live.length);
    for (let entity = page * PAGE_SIZE; entity < end; entity++) {
      if (live[entity] === copy[entity]) continue;
      check?.(entity, copy[entity]);
      visit(entity, copy[entity]);
    }
  }
}
