import type { ColumnWatch } from '../../ecs/column-watch.ts';
import type { Entity, TypedArray } from '../../ecs/columns.ts';
import { type AnyComponent, columnOf } from '../../ecs/component.ts';
import { PAGE_SIZE } from '../../ecs/entities.ts';
import { IntList } from '../../ecs/int-list.ts';
import { isInterned } from '../../ecs/interned-values.ts';
import { watchColumn } from '../../game/column-check.ts';
import { savedColumns } from '../../game/image/capture.ts';
import { savedSchemas } from '../../game/image/world-state.ts';
import type { CoreWorld } from '../../world/world.ts';
import type { Page, Save } from '../store.ts';
import { bytesOf } from './columns.ts';
import { type ColumnSlice, type Patch, pack } from './patch.ts';
import { seal } from './seal.ts';

/** The least that a change counts as, so that a trickle of tiny changes is folded into the pages too. */
const LEAST_CREDIT_BYTES = 8192;
const MOST_PAGES_A_SAVE = 16;
const ZEROS = Buffer.alloc(PAGE_SIZE * Float64Array.BYTES_PER_ELEMENT);

interface Tracked {
  readonly name: string;
  readonly component: AnyComponent;
  readonly field: string;
  readonly isText: boolean;
  readonly live: TypedArray;
  /** Made once something has the component. */
  watch?: ColumnWatch;
}

function isBlank(values: TypedArray): boolean {
  return ZEROS.subarray(0, values.byteLength).equals(bytesOf(values));
}

/**
 * Turns a world's columns into pages, and then into a log of changes over them. A save costs what has changed,
 * however scattered. Each also rewrites about as many bytes of the stalest pages, which keeps the log short.
 */
export class Journal {
  private readonly columns: readonly Tracked[];
  /** The pages that are behind the log, stalest first, each with the first change that it lacks. */
  private readonly stale = new Map<number, number>();
  private readonly changed = new IntList();
  private newestChange = 0;
  private creditBytes = 0;

  constructor(private readonly world: CoreWorld) {
    this.columns = savedColumns(savedSchemas(world.content)).map(({ name, field, type, ...column }) => {
      const component = world.entities.componentNamed(column.component) as AnyComponent;
      return { name, component, field, isText: isInterned({ type }), live: columnOf(component, field) };
    });
  }

  /** Every page, sealed one by one so that the world is never in memory twice. Changes count from here. */
  begin(): Page[] {
    for (const column of this.columns) this.watchOf(column)?.findChanges(() => {});
    const length = this.world.entities.pageCount;
    return Array.from({ length }, (_, page) => ({ page, bytes: seal(this.packPage(page)) }));
  }

  gather(): Pick<Save, 'change' | 'pages' | 'oldestChange'> {
    const strips = this.columns.flatMap((column) => this.changesIn(column) ?? []);
    const change =
      strips.length > 0 ? { number: ++this.newestChange, bytes: this.packed(strips) } : undefined;
    const pages: Page[] = [];
    this.creditBytes =
      Math.min(0, this.creditBytes) + Math.max(LEAST_CREDIT_BYTES, change?.bytes.length ?? 0);
    for (const page of this.stale.keys()) {
      if (this.creditBytes <= 0 || pages.length === MOST_PAGES_A_SAVE) break;
      const bytes = this.packPage(page);
      pages.push({ page, bytes });
      this.creditBytes -= bytes.length;
      this.stale.delete(page);
    }
    const [oldestChange = this.newestChange + 1] = this.stale.values();
    return { change, pages, oldestChange };
  }

  private watchOf(column: Tracked): ColumnWatch | undefined {
    const { entities } = this.world;
    if (entities.pagesOf(column.component).size > 0)
      column.watch ??= watchColumn(this.world, column.component, column.field);
    return column.watch;
  }

  private readonly noteChange = (entity: Entity): void => this.changed.push(entity);

  private changesIn(column: Tracked): ColumnSlice | undefined {
    const { changed, stale } = this;
    changed.clear();
    this.watchOf(column)?.findChanges(this.noteChange);
    if (changed.length === 0) return undefined;

    const rows = new Uint32Array(changed.items.subarray(0, changed.length));
    const values = new (column.live.constructor as new (length: number) => TypedArray)(rows.length);
    let lastPage = -1;
    for (let index = 0; index < rows.length; index++) {
      const page = Math.floor(rows[index] / PAGE_SIZE);
      values[index] = column.live[rows[index]];
      if (page !== lastPage && !stale.has(page)) stale.set(page, this.newestChange + 1);
      lastPage = page;
    }
    return { column: column.name, rows, values };
  }

  private packPage(page: number): Uint8Array {
    const { entities } = this.world;
    const first = page * PAGE_SIZE;
    const end = Math.min(first + PAGE_SIZE, entities.highest + 1);
    const strips = this.columns
      .filter(({ component }) => entities.pagesOf(component).has(page))
      .map(
        ({ name, live }): ColumnSlice => ({ column: name, rows: first, values: live.subarray(first, end) }),
      );
    return this.packed(strips.filter(({ values }) => !isBlank(values)));
  }

  private packed(strips: Patch['strips']): Uint8Array {
    const textColumns = this.columns.filter(({ isText }) => isText).map(({ name }) => name);
    const texts = new Map<number, string>();
    for (const { values } of strips.filter(({ column }) => textColumns.includes(column))) {
      for (const number of values) if (number !== 0) texts.set(number, this.world.texts.read(number));
    }
    return pack({ strips, texts: [...texts] });
  }
}
