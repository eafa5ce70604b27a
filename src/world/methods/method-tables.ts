import type { Archetype, Key } from '../../content/archetype.ts';
import type { Entity } from '../../ecs/columns.ts';
import type { CoreView } from '../world.ts';
import type { MethodName, Methods, ObjectType } from './methods.ts';

export interface MethodTable {
  /** Of the type, record or object table that it is, or is a hook on. */
  readonly name: string;
  /** Named in the log when one of its methods throws. */
  readonly label: string;
  readonly methods: Methods;
}

/** A game's methods, each tried just before what it is attached to. */
export interface MethodHooks {
  /** By type name, `base` too. */
  readonly types?: Readonly<Record<string, Methods>>;
  /** By `ZONE:REF`, or by a bare ref. */
  readonly archetypes?: Readonly<Record<Key, Methods>>;
  /** By a name that `attachMethods` gives to single objects, and that is saved with them. */
  readonly objects?: Readonly<Record<string, Methods>>;
}

/** What the core or one plugin adds to the tables. */
export interface MethodSource {
  readonly types: readonly ObjectType[];
  readonly hooks: MethodHooks;
  labelOf(part: string): string;
}

/** A later source's table comes before an earlier one's, so the game's is first of all. */
function tablesByName(
  sources: readonly MethodSource[],
  kind: keyof MethodHooks,
  fold: (name: string) => string,
): Map<string, MethodTable[]> {
  const tables = new Map<string, MethodTable[]>();
  for (const { hooks, labelOf } of sources) {
    for (const [written, methods] of Object.entries(hooks[kind] ?? {})) {
      const name = fold(written);
      tables.set(name, [{ name, label: labelOf(written), methods }, ...(tables.get(name) ?? [])]);
    }
  }
  return tables;
}

/** Of two types with one name, the later counts, in the place of the earlier. */
function typesByName(sources: readonly MethodSource[]): Map<string, ObjectType> {
  const all = sources.flatMap(({ types }) => types);
  const placeOf = ({ name }: ObjectType): number =>
    all.findLast((each) => each.name === name && each.priority)?.priority ?? 0;
  return new Map(
    all.toSorted((one, other) => placeOf(other) - placeOf(one)).map((type) => [type.name, type]),
  );
}

/** Finds the tables that answer for a thing: object, archetype, type, its fallbacks, base. */
export class MethodTables {
  private readonly types: Map<string, ObjectType>;
  private readonly typeHooks: Map<string, readonly MethodTable[]>;
  private readonly archetypeHooks: Map<string, readonly MethodTable[]>;
  private readonly objectHooks: Map<string, readonly MethodTable[]>;
  private readonly labels: Map<ObjectType, string>;
  private readonly chains = new Map<Archetype, readonly MethodTable[]>();
  /** The same by a record's number, which spares a thing's call the look at its record. */
  private readonly chainsByNumber: (readonly MethodTable[] | undefined)[] = [];
  /** By the names of the types that they start from. A million records have only a few between them. */
  private readonly typeChains = new Map<string, readonly MethodTable[]>();

  /** `keyOf` turns a game's name for a record into its key. */
  constructor(
    private readonly base: ObjectType,
    sources: readonly MethodSource[],
    keyOf: (ref: string) => Key,
    private readonly onError: (name: string, error: unknown) => void,
  ) {
    this.types = typesByName(sources);
    this.labels = new Map(
      sources.flatMap(({ types, labelOf }) => types.map((type) => [type, labelOf(type.name)])),
    );
    this.typeHooks = tablesByName(sources, 'types', (name) => name.toLowerCase());
    this.archetypeHooks = tablesByName(sources, 'archetypes', keyOf);
    this.objectHooks = tablesByName(sources, 'objects', (name) => name);
  }

  hasObjectTable(name: string): boolean {
    return this.objectHooks.has(name);
  }

  of(world: CoreView, thing: Entity): readonly MethodTable[] {
    const chain = this.ofRecordNumber(world, world.components.Thing.archetype[thing]);
    const ownName = world.components.Thing.methods[thing];
    const own = ownName === 0 ? undefined : this.objectHooks.get(world.texts.read(ownName));
    return own ? [...own, ...chain] : chain;
  }

  answers(world: CoreView, thing: Entity, method: MethodName): boolean {
    for (const { methods } of this.of(world, thing)) if (methods[method]) return true;
    return false;
  }

  /** Whether it has the method from a table other than those that every thing has. */
  overrides(world: CoreView, thing: Entity, method: MethodName): boolean {
    return this.isOverriddenIn(this.of(world, thing), method);
  }

  recordOverrides(archetype: Archetype, method: MethodName): boolean {
    return this.isOverriddenIn(this.ofArchetype(archetype), method);
  }

  private isOverriddenIn(tables: readonly MethodTable[], method: MethodName): boolean {
    for (const { name, methods } of tables) if (name !== this.base.name && methods[method]) return true;
    return false;
  }

  isAvoided(world: CoreView, thing: Entity): boolean {
    return this.of(world, thing).some(({ methods }) => (methods as ObjectType).isAvoided);
  }

  ofArchetype(archetype: Archetype): readonly MethodTable[] {
    let chain = this.chains.get(archetype);
    if (!chain) {
      chain = this.chainFor(archetype);
      this.chains.set(archetype, chain);
    }
    return chain;
  }

  private ofRecordNumber({ archetypes }: CoreView, record: number): readonly MethodTable[] {
    const { chainsByNumber } = this;
    while (chainsByNumber.length <= record) chainsByNumber.push(undefined);
    chainsByNumber[record] ??= this.ofArchetype(archetypes.all[record]);
    return chainsByNumber[record];
  }

  private chainFor(archetype: Archetype): readonly MethodTable[] {
    const named = this.types.get(archetype.type ?? '');
    const firsts = named ? [named] : [];
    for (const type of this.types.values()) if (this.isImplied(type, archetype)) firsts.push(type);
    const names = JSON.stringify(firsts.map(({ name }) => name));
    const chain = this.typeChains.get(names) ?? this.chainFrom(firsts);
    this.typeChains.set(names, chain);
    const own = this.archetypeHooks.get(archetype.key);
    return own ? [...own, ...chain] : chain;
  }

  /** It is asked in the middle of a move, which an exception would leave half done. */
  private isImplied(type: ObjectType, archetype: Archetype): boolean {
    try {
      return Boolean(type.impliedBy?.(archetype));
    } catch (error) {
      this.onError(`${type.name}.impliedBy`, error);
      return false;
    }
  }

  private chainFrom(firsts: readonly ObjectType[]): MethodTable[] {
    const types = new Set<ObjectType>();
    for (const first of firsts) {
      for (let type: ObjectType | undefined = first; type && type !== this.base; type = type.fallback)
        types.add(type);
    }
    const tables = [...types, this.base].flatMap((type) => [
      ...(this.typeHooks.get(type.name) ?? []),
      { name: type.name, label: this.labels.get(type) ?? type.name, methods: type },
    ]);
    // A game's type may wrap the engine's of the same name, and the hooks on that name still run once.
    return [...new Set(tables)];
  }
}
