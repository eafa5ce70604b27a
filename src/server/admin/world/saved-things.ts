import type { Archetype } from '../../../content/archetype.ts';
import type { SavedThing, SavedTrees } from '../../../game/characters/saved.ts';
import type { CoreWorld } from '../../../world/world.ts';
import { componentInfoOf, kindOfRecord } from './things.ts';
import type { Belonging, ThingDetail, ThingRef, ThingRow } from './types.ts';

function idOf({ components }: SavedThing): number {
  return Number(components.Thing.id);
}

/** Shows the things of a character or a parcel, which may have been saved under other content than the world's. */
export class SavedThings {
  private readonly byHolder = new Map<number, SavedThing[]>();

  constructor(
    private readonly world: CoreWorld,
    private readonly trees: SavedTrees,
  ) {
    for (const thing of trees.things)
      if (!this.byHolder.get(thing.parent)?.push(thing)) this.byHolder.set(thing.parent, [thing]);
  }

  /** What is in play in a holder, at any depth. A parcel's outermost things have the holder 0. */
  inside(holder: number): Belonging[] {
    return this.childrenOf(holder)
      .filter(({ components }) => !components.Vault && !components.Locate.outOfPlay)
      .map((thing) => ({ ...this.rowOf(thing), contents: this.inside(idOf(thing)) }));
  }

  vaultsOf(holder: number): { id: number; bank: string; things: Belonging[] }[] {
    return this.childrenOf(holder)
      .filter(({ components }) => components.Vault)
      .map((vault) => ({
        id: idOf(vault),
        bank: String(vault.components.Vault.bank),
        things: this.inside(idOf(vault)),
      }));
  }

  detailOf(id: number): ThingDetail | undefined {
    const thing = this.withId(id);
    if (!thing) return undefined;
    const holders: ThingRef[] = [];
    for (let holder = this.withId(thing.parent); holder; holder = this.withId(holder.parent))
      holders.push(this.refOf(holder));
    const components = Object.entries(thing.components).flatMap(([name, values]) => {
      const schema = this.world.entities.componentNamed(name)?.schema;
      if (!schema) return [];
      const fields = schema.fields.filter((field) => field.name in values);
      return [{ ...componentInfoOf({ ...schema, fields }), values }];
    });
    const rows = this.childrenOf(id).map((child) => this.rowOf(child));
    const at = this.recordOf(thing)?.at;
    return {
      ...this.rowOf(thing),
      holders,
      tick: this.world.tick,
      source: at && { file: at.file, line: at.line },
      components,
      contents: { rows, total: rows.length },
    };
  }

  private withId(id: number): SavedThing | undefined {
    return this.trees.things.find((thing) => idOf(thing) === id);
  }

  private childrenOf(holder: number): readonly SavedThing[] {
    return this.byHolder.get(holder) ?? [];
  }

  private recordOf({ components }: SavedThing): Archetype | undefined {
    const [key, { archetypes }] = [String(components.Thing.archetype), this.world];
    return archetypes.all[archetypes.indexOf(key)] ?? this.trees.retired.find((record) => record.key === key);
  }

  private refOf(thing: SavedThing): ThingRef {
    const { Thing, Named, Vault } = thing.components;
    const [id, key, record] = [idOf(thing), String(Thing.archetype), this.recordOf(thing)];
    if (Vault) return { id, name: `vault ${Vault.bank}`, record: key, kind: 'vault' };
    const name = String(Named?.name || record?.name || key);
    return { id, name, record: key, kind: record ? kindOfRecord(record) : 'item' };
  }

  private rowOf(thing: SavedThing): ThingRow {
    const { Thing, Locate, Holding } = thing.components;
    return {
      ...this.refOf(thing),
      amount: Number(Thing.amount),
      looks: this.recordOf(thing)?.looks ?? '',
      x: Number(Locate.x),
      y: Number(Locate.y),
      outOfPlay: Locate.outOfPlay === true,
      use: (Holding?.use ?? 'none') as ThingRow['use'],
      holds: this.childrenOf(idOf(thing)).filter(({ components }) => !components.Locate.outOfPlay).length,
    };
  }
}
