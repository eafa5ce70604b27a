import * as bitecs from 'bitecs';
import { Failure } from '../problems/failure.ts';
import { type Entity, NONE, type TypedArray } from './columns.ts';
import { type AnyComponent, columnOf, createComponent } from './component.ts';
import type { Components } from './generated.ts';
import { KeyIndex } from './key-index.ts';
import { createLeanWorld } from './lean-world.ts';
import { ManagedCopies, type ManagedFields } from './managed-copies.ts';
import { QuerySorter, type SortedQuery } from './query-sorter.ts';
import { componentsIn, isExclusion, partsOf, type QueryChange, type QueryTerm } from './query-terms.ts';
import type { ComponentSchema } from './schema.ts';

/** Columns are compared, and known to be in use, in pages of this many entities. */
export const PAGE_SIZE = 1024;

const NO_ENTITIES: readonly Entity[] = [];

interface Storage {
  readonly component: AnyComponent;
  readonly has: TypedArray;
  readonly columns: readonly TypedArray[];
  readonly managed: ManagedFields | undefined;
  /** `has`, the columns, and a game's copies of them. */
  readonly arrays: readonly TypedArray[];
  /** Pages in which some entity has ever had the component. */
  readonly pages: Set<number>;
  /** bitECS is told who has a component only once it is queried: telling it costs time, and memory for each entity. */
  isQueried: boolean;
  /** How often an entity has gained or lost the component while it was queried. */
  changes: number;
}

/** The bitECS world, with permanent ids and with entity ids that are not reused inside a tick. */
export class Entities {
  readonly components: Components;
  readonly copies: ManagedCopies;
  /** In the order of their schemas. */
  readonly allComponents: readonly AnyComponent[];
  /** Those that some entity has ever had, each with its columns. A loop over them pays nothing for an unused feature. */
  storages: readonly Storage[] = [];
  /** The length of every column. */
  readonly columnLength: number;
  /** No entity above this has ever been used. */
  highest: Entity = NONE;

  private readonly ecs = createLeanWorld();
  private readonly storageOf: ReadonlyMap<AnyComponent, Storage>;
  private readonly byName: ReadonlyMap<string, AnyComponent>;
  private readonly queried: Storage[] = [];
  /** By the array that bitECS keeps for the query. */
  private readonly sorted = new Map<unknown, SortedQuery>();
  private readonly byId: KeyIndex;
  private readonly sorter: QuerySorter;
  private living = 0;
  private readonly destroyed: Entity[] = [];

  constructor(
    schemas: readonly ComponentSchema[],
    private readonly limit: number,
    public nextId: number,
  ) {
    this.columnLength = limit + 1;
    this.allComponents = schemas.map((schema) => createComponent(schema, this.columnLength));
    this.copies = new ManagedCopies(this.allComponents, this.columnLength);
    const storages = this.allComponents.map((each) => storageFor(each, this.copies.fieldsOf.get(each)));
    this.storageOf = new Map(storages.map((storage) => [storage.component, storage]));
    this.byName = new Map(this.allComponents.map((component) => [component.schema.name, component]));
    this.components = Object.fromEntries(this.byName) as unknown as Components;
    const ids = columnOf(this.components.Thing, 'id') as Float64Array;
    this.byId = new KeyIndex(ids);
    this.sorter = new QuerySorter(ids, this.byId);
  }

  get count(): number {
    return this.living;
  }

  /** How many pages reach up to `highest`. */
  get pageCount(): number {
    return Math.floor(this.highest / PAGE_SIZE) + 1;
  }

  hasRoomFor(more: number): boolean {
    return this.living + this.destroyed.length + more <= this.limit;
  }

  create(id: number = this.nextId++): Entity {
    if (!this.hasRoomFor(1)) throw new Failure(`The world is full: limits.entities is ${this.limit}.`);
    const entity = bitecs.addEntity(this.ecs);
    this.highest = Math.max(this.highest, entity);
    this.attach(entity, this.components.Thing);
    this.copies.columns.Thing.id.set(entity, id);
    this.byId.add(entity);
    this.living++;
    return entity;
  }

  /** The entity with a permanent id, or none once it is gone. */
  find(id: number): Entity {
    return this.byId.find(id);
  }

  /** It leaves queries at once. Its values stay until `recycle`, so this tick's events can still name it. */
  destroy(entity: Entity): void {
    if (this.byId.remove(entity)) this.living--;
    for (const storage of this.queried) if (storage.has[entity] === 1) this.leaveQueries(entity, storage);
    this.copies.columns.Thing.has.set(entity, 0);
    this.destroyed.push(entity);
  }

  /** Clears what was destroyed, and lets bitECS use those ids again. */
  recycle(): void {
    for (const entity of this.destroyed) {
      for (const storage of this.storages) {
        if (storage.has[entity] === 1 || storage.component === this.components.Thing) clear(storage, entity);
      }
      bitecs.removeEntity(this.ecs, entity);
    }
    this.destroyed.length = 0;
  }

  /** Every field starts at 0. */
  attach(entity: Entity, component: AnyComponent): void {
    const storage = this.storage(component);
    if (storage.isQueried) this.enterQueries(entity, storage);
    if (storage.managed) storage.managed.has.set(entity, 1);
    else storage.has[entity] = 1;
    const isFirstUse = !isInUse(storage);
    storage.pages.add(Math.floor(entity / PAGE_SIZE));
    if (isFirstUse) this.storages = [...this.storageOf.values()].filter(isInUse);
  }

  detach(entity: Entity, component: AnyComponent): void {
    const storage = this.storage(component);
    if (storage.isQueried) this.leaveQueries(entity, storage);
    clear(storage, entity);
  }

  componentsOf(entity: Entity): AnyComponent[] {
    const found: AnyComponent[] = [];
    for (const storage of this.storages) if (storage.has[entity] === 1) found.push(storage.component);
    return found;
  }

  componentNamed(name: string): AnyComponent | undefined {
    return this.byName.get(name);
  }

  /** The component itself, or the one that it is a game's copy of. Undefined for anything else. */
  ownComponent(given: AnyComponent): AnyComponent | undefined {
    return this.storageOf.has(given) ? given : this.copies.originals.get(given);
  }

  pagesOf(component: AnyComponent): ReadonlySet<number> {
    return this.storage(component).pages;
  }

  /**
   * Oldest first. bitECS's own order depends on the order of past removals, which a restart forgets.
   * The array is shared, and is replaced rather than changed.
   */
  query(terms: readonly QueryTerm[]): readonly Entity[] {
    if (this.needsUnusedComponent(terms)) return NO_ENTITIES;
    const whole = this.register(terms);
    const found = bitecs.query(this.ecs, whole);
    let changes = 0;
    for (const term of whole) for (const each of componentsIn(term)) changes += this.storage(each).changes;
    const known = this.sorted.get(found);
    if (known?.changes === changes) return known.entities;

    const sorted = this.sorter.sort(found, changes, known);
    this.sorted.set(found, sorted);
    return sorted.entities;
  }

  /** `notify` is called in the middle of the change, so it may only take note. */
  observe(change: QueryChange, notify: (entity: Entity) => void): () => void {
    const { isAddition, terms } = partsOf(change);
    const hook = (isAddition ? bitecs.onAdd : bitecs.onRemove)(...this.register(terms));
    return bitecs.observe(this.ecs, hook, (entity) => void notify(entity));
  }

  /** Such a query finds nothing, and bitECS takes microseconds to say so. */
  private needsUnusedComponent(terms: readonly QueryTerm[]): boolean {
    for (const term of terms) {
      const storage = this.storageOf.get(term as AnyComponent);
      if (storage && !isInUse(storage)) return true;
    }
    return false;
  }

  /** Terms that only exclude would also match what was destroyed in this tick, so they gain `Thing`. */
  private register(terms: readonly QueryTerm[]): QueryTerm[] {
    for (const term of terms) for (const each of componentsIn(term)) this.startQuerying(this.storage(each));
    const asksForNothing = terms.every((term) => isExclusion(term) || componentsIn(term).length === 0);
    return asksForNothing ? this.register([this.components.Thing, ...terms]) : [...terms];
  }

  private startQuerying(storage: Storage): void {
    if (storage.isQueried) return;
    storage.isQueried = true;
    this.queried.push(storage);
    for (let entity = 1; entity <= this.highest; entity++) {
      if (storage.has[entity] === 1 && this.components.Thing.has[entity] === 1)
        this.enterQueries(entity, storage);
    }
  }

  private enterQueries(entity: Entity, storage: Storage): void {
    bitecs.addComponent(this.ecs, entity, storage.component);
    storage.changes++;
  }

  private leaveQueries(entity: Entity, storage: Storage): void {
    bitecs.removeComponent(this.ecs, entity, storage.component);
    storage.changes++;
  }

  private storage(component: AnyComponent): Storage {
    const storage = this.storageOf.get(component);
    if (!storage)
      throw new TypeError('That is not a component of this world: take it from world.components.');
    return storage;
  }
}

function storageFor(component: AnyComponent, managed: ManagedFields | undefined): Storage {
  const has = columnOf(component, 'has');
  const columns = component.schema.fields.map((field) => columnOf(component, field.name));
  const arrays = [has, ...columns, ...Object.values(managed ?? {}).map(({ copy }) => copy)];
  return { component, has, columns, managed, arrays, pages: new Set(), isQueried: false, changes: 0 };
}

function isInUse({ pages }: Storage): boolean {
  return pages.size > 0;
}

function clear(storage: Storage, entity: Entity): void {
  // Writing a zero over a zero would still make the page take memory.
  for (const array of storage.arrays) if (array[entity] !== 0) array[entity] = 0;
}
