import type { Archetype, Key } from '../content/archetype.ts';
import type { Entity } from '../ecs/columns.ts';
import type { MethodName, Methods, ObjectType } from './methods.ts';
import { archetypeOf } from './tree.ts';
import type { WorldView } from './world.ts';

export interface Table {
  /** Named in the log when one of its methods throws. */
  readonly name: string;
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

function tablesByName(
  hooks: Readonly<Record<string, Methods>> = {},
  fold: (name: string) => string,
): Map<string, Table> {
  return new Map(Object.entries(hooks).map(([name, methods]) => [fold(name), { name, methods }]));
}

/** Finds the tables that answer for a thing: object, archetype, type, its fallbacks, base. */
export class MethodTables {
  private readonly types: Map<string, ObjectType>;
  private readonly typeHooks: Map<string, Table>;
  private readonly archetypeHooks: Map<string, Table>;
  private readonly objectHooks: Map<string, Table>;
  private readonly chains = new Map<Archetype, readonly Table[]>();
  /** By the names of the types that they start from. A million records have only a few between them. */
  private readonly typeChains = new Map<string, readonly Table[]>();

  /** Of two types with one name, the later counts. `keyOf` turns a game's name for a record into its key. */
  constructor(
    private readonly base: ObjectType,
    types: readonly ObjectType[],
    hooks: MethodHooks,
    keyOf: (ref: string) => Key,
    private readonly onError: (name: string, error: unknown) => void,
  ) {
    this.types = new Map(types.map((type) => [type.name, type]));
    this.typeHooks = tablesByName(hooks.types, (name) => name.toLowerCase());
    this.archetypeHooks = tablesByName(hooks.archetypes, keyOf);
    this.objectHooks = tablesByName(hooks.objects, (name) => name);
  }

  hasObjectTable(name: string): boolean {
    return this.objectHooks.has(name);
  }

  of(world: WorldView, thing: Entity): readonly Table[] {
    const chain = this.ofArchetype(archetypeOf(world, thing));
    const ownName = world.components.Thing.methods[thing];
    const own = ownName === 0 ? undefined : this.objectHooks.get(world.texts.read(ownName));
    return own ? [own, ...chain] : chain;
  }

  answers(world: WorldView, thing: Entity, method: MethodName): boolean {
    for (const { methods } of this.of(world, thing)) if (methods[method]) return true;
    return false;
  }

  /** Whether it has the method from a table other than those that every thing has. */
  overrides(world: WorldView, thing: Entity, method: MethodName): boolean {
    for (const { name, methods } of this.of(world, thing))
      if (name !== this.base.name && methods[method]) return true;
    return false;
  }

  isAvoided(world: WorldView, thing: Entity): boolean {
    return this.of(world, thing).some(({ methods }) => (methods as ObjectType).isAvoided);
  }

  ofArchetype(archetype: Archetype): readonly Table[] {
    let chain = this.chains.get(archetype);
    if (!chain) {
      chain = this.chainFor(archetype);
      this.chains.set(archetype, chain);
    }
    return chain;
  }

  private chainFor(archetype: Archetype): readonly Table[] {
    const named = this.types.get(archetype.type ?? '');
    const firsts = named ? [named] : [];
    for (const type of this.types.values()) if (this.isImplied(type, archetype)) firsts.push(type);
    const names = JSON.stringify(firsts.map(({ name }) => name));
    const chain = this.typeChains.get(names) ?? this.chainFrom(firsts);
    this.typeChains.set(names, chain);
    const own = this.archetypeHooks.get(archetype.key);
    return own ? [own, ...chain] : chain;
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

  private chainFrom(firsts: readonly ObjectType[]): Table[] {
    const types = new Set<ObjectType>();
    for (const first of firsts) {
      for (let type: ObjectType | undefined = first; type && type !== this.base; type = type.fallback)
        types.add(type);
    }
    const tables = [...types, this.base].flatMap((type) => [
      this.typeHooks.get(type.name),
      { name: type.name, methods: type },
    ]);
    // A game's type may wrap the engine's of the same name, and the hooks on that name still run once.
    return [...new Set(tables)].filter((table) => table !== undefined);
  }
}
