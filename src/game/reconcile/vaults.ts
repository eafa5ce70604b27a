// A player's vault is found by the name on the container that shows it, so it must follow a change to that name.

import type { Archetype } from '../../content/archetype.ts';
import type { Entity } from '../../ecs/columns.ts';
import type { Values } from '../../protocol/layouts.ts';
import { destroy } from '../../world/containment/create.ts';
import { mustMove } from '../../world/containment/move.ts';
import { childrenOf } from '../../world/containment/tree.ts';
import { vaultNamerFor, vaultsOf } from '../../world/containment/vaults.ts';
import type { CoreWorld } from '../../world/world.ts';
import type { SavedThing } from '../characters/saved.ts';
import type { Records } from './records.ts';
import type { Report } from './report.ts';

/** The cause, in a report, of what offline characters' vaults suffer. */
const BANKS = 'banks';

/** What becomes of the vaults of one name. Anything but a plain rename has a cost. */
interface Fate {
  readonly name: string;
  readonly cost?: string;
}

/** What a change of content does to the names of vaults. */
export class VaultChanges {
  private readonly fates = new Map<string, Fate>();

  constructor(before: readonly Archetype[], records: Records) {
    const { archetypes } = records.content;
    const bankNameOf = vaultNamerFor(records.content);
    const heirs = new Map<string, Set<string>>();
    for (const record of before) {
      const [was, now] = [bankNameOf(record), bankNameOf(archetypes.get(records.keyFor(record.key)))];
      if (was === undefined) continue;
      heirs.set(was, heirs.get(was) ?? new Set());
      if (now !== undefined) heirs.get(was)?.add(now);
    }
    if (heirs.size === 0) return;
    // A vault's name is still in use if a new record has taken it over.
    for (const record of archetypes.values()) {
      const name = bankNameOf(record);
      if (name !== undefined && heirs.get(name)?.size === 0) heirs.get(name)?.add(name);
    }
    for (const name of heirs.keys()) {
      const fate = fateOf(name, heirs);
      if (fate.name !== name || fate.cost) this.fates.set(name, fate);
    }
  }

  /** The components that the change touches, though their schemas are as they were. */
  get touched(): string[] {
    return this.fates.size > 0 ? ['Vault'] : [];
  }

  /** Gives a vault its container's new name. */
  rename({ Vault }: Record<string, Values>, report: Report): void {
    const name = Vault && this.fates.get(String(Vault.bank))?.name;
    if (name === undefined || name === Vault.bank) return;
    report.note(`a vault of the bank "${Vault.bank}" goes to the bank "${name}".`);
    Vault.bank = name;
  }

  /** For a character of the world, as saved. */
  reportOnline(things: () => readonly SavedThing[], report: Report): void {
    if (this.fates.size > 0) for (const cost of this.costsTo(things())) report.cost(cost);
  }

  reportOffline(things: readonly SavedThing[], report: Report): void {
    if (this.fates.size > 0) for (const cost of this.costsTo(things)) report.costOffline(BANKS, cost);
  }

  reportCause(report: Report): void {
    if ([...this.fates.values()].some(({ cost }) => cost)) report.causes.add(BANKS);
  }

  private costsTo(things: readonly SavedThing[]): string[] {
    const holders = new Set<unknown>(things.map(({ parent }) => parent));
    return things.flatMap(({ components: { Vault, Thing } }) =>
      Vault && holders.has(Thing.id) ? (this.fates.get(String(Vault.bank))?.cost ?? []) : [],
    );
  }
}

function fateOf(was: string, heirs: ReadonlyMap<string, ReadonlySet<string>>): Fate {
  const names = [...(heirs.get(was) ?? [])];
  const name = names.length === 0 || names.includes(was) ? was : names[0];
  const vault = `a vault of the bank "${was}"`;
  if (names.length === 0) return { name, cost: `${vault} is out of reach until a Bank has that name again.` };
  if (names.length > 1)
    return { name, cost: `${vault} is only at "${name}", as its banks no longer share one name.` };
  const isMerged = name !== was && [...heirs].some(([other, its]) => other !== was && its.has(name));
  return isMerged ? { name, cost: `${vault} is merged into the bank "${name}".` } : { name };
}

/** Leaves a character of the world one vault of each name. */
export function mergeVaults(world: CoreWorld, character: Entity): void {
  const { Vault } = world.components;
  const vaults = vaultsOf(world, character);
  for (const vault of vaults) {
    const into = vaults.find((first) => Vault.bank[first] === Vault.bank[vault]) as Entity;
    if (into === vault) continue;
    for (const thing of childrenOf(world, vault)) mustMove(world, thing, { into });
    destroy(world, vault);
  }
}

/** Leaves an offline character one vault of each name. */
export function mergeSavedVaults(things: SavedThing[]): SavedThing[] {
  const firstOfName = new Map<unknown, number>();
  const mergedInto = new Map<unknown, number>();
  for (const { Vault, Thing } of things.map(({ components }) => components)) {
    const first = Vault && firstOfName.get(Vault.bank);
    if (first) mergedInto.set(Thing.id, first);
    else if (Vault) firstOfName.set(Vault.bank, Number(Thing.id));
  }
  if (mergedInto.size === 0) return things;
  return things
    .filter(({ components }) => !mergedInto.has(components.Thing.id))
    .map(({ parent, components }) => ({ parent: mergedInto.get(parent) ?? parent, components }));
}
