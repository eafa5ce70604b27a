import type { Archetype, Key } from '../../content/archetype.ts';
import type { ComponentSchema } from '../../ecs/schema.ts';
import type { SavedCharacter } from '../../game/characters/saved.ts';
import type { Tally } from '../../game/reconcile/report.ts';
import type { Values } from '../../protocol/layouts.ts';
import { releasedVaultName } from './released-vaults.ts';
import { LOST_PLAYER, LOST_VAULT, soundAmount, soundValue, unfitAmount, unfitValue } from './sound-value.ts';

/** What a character was saved under. */
export interface SavedUnder {
  readonly components: readonly ComponentSchema[];
  readonly records: ReadonlyMap<Key, Archetype>;
}

/** Mends a freshly parsed character in place, and counts each repair. */
export function repairCharacter(character: SavedCharacter, under: SavedUnder, repairs: Tally): void {
  for (const [index, saved] of character.things.entries()) {
    const components = saved.components as Record<string, Values>;
    const { Thing, Locate, Player } = components;
    const isBody = index === 0;
    if (isBody && !Player) repairs.count(LOST_PLAYER);
    if (isBody) components.Player ??= { guest: false, lastRequest: 0, unfinished: 0 };
    if (!isBody && Player)
      repairs.count(`${Thing.archetype} is no character, and loses its Player component.`);
    if (!isBody) delete components.Player;

    const key = String(Thing.archetype);
    const record = under.records.get(key) ?? character.retired.find((each) => each.key === key);
    const bank =
      components.Vault || Locate?.outOfPlay ? undefined : releasedVaultName(record, Number(Thing.amount));
    if (bank !== undefined) {
      components.Vault = { bank };
      repairs.count(LOST_VAULT);
    }
    const amount = soundAmount(Number(Thing.amount), record, !components.Vault && !Locate?.outOfPlay);
    if (amount !== Thing.amount) repairs.count(unfitAmount(key));
    Thing.amount = amount;
    repairValues(components, under.components, repairs);
  }
}

function repairValues(
  components: Record<string, Values>,
  schemas: readonly ComponentSchema[],
  repairs: Tally,
): void {
  for (const { name, fields } of schemas) {
    if (!Object.hasOwn(components, name)) continue;
    const values = components[name];
    for (const field of fields.filter((each) => Object.hasOwn(values, each.name))) {
      const sound = soundValue(field, values[field.name]);
      if (sound !== values[field.name]) repairs.count(unfitValue(name, field));
      values[field.name] = sound;
    }
  }
}
