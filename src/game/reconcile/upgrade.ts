import type { Archetype, Key } from '../../content/archetype.ts';
import type { Content } from '../../content/content.ts';
import type { ComponentSchema } from '../../ecs/schema.ts';
import { Failure } from '../../problems/failure.ts';
import type { Values } from '../../protocol/layouts.ts';
import { isAmount } from '../../world/units/units.ts';
import type { SavedComponents } from '../characters/saved.ts';
import { recordBoundOf } from '../definition/bind-extensions.ts';
import { type Migration, migrationsDue } from '../definition/migrations.ts';
import type { GameDefinition, Plugin, StoredThing } from '../definition/plugin.ts';
import { pluginsOf } from '../definition/plugin.ts';
import { type ContentVersion, contentVersionOf } from '../image/world-state.ts';
import { fillNewFields, rebase } from './rebase.ts';
import { Records } from './records.ts';
import type { Report } from './report.ts';
import { TableChanges } from './tables.ts';
import { VaultChanges } from './vaults.ts';

/** Units made less units used up, by record. */
export type Bookings = Map<Key, number>;

export function book(bookings: Bookings, key: Key, units: number): void {
  const total = (bookings.get(key) ?? 0) + units;
  if (total === 0) bookings.delete(key);
  else bookings.set(key, total);
}

function isSame(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

/** Brings things from the edition that they were saved under to the present one: migrations, schemas, then records. */
export class Upgrade {
  readonly records: Records;
  readonly vaults: VaultChanges;
  readonly schemas: readonly ComponentSchema[];
  /** The saved components whose schemas are not what they were, or that the change touches in any thing. */
  readonly changedComponents: readonly string[];
  private readonly tables: TableChanges;
  private readonly migrations: readonly Migration[];
  private readonly plugins: readonly Plugin[];
  private readonly recordBound: readonly string[];
  private readonly managed: readonly string[];

  constructor(
    before: ContentVersion,
    private readonly content: Content,
    definition: GameDefinition = {},
  ) {
    const now = contentVersionOf(content, definition);
    this.plugins = pluginsOf(content, definition);
    this.migrations = migrationsDue(before, this.plugins);
    this.records = new Records(before, content);
    this.vaults = new VaultChanges(before.records, this.records);
    this.schemas = now.components;
    this.tables = new TableChanges(before.components, now.components);
    this.recordBound = recordBoundOf(this.plugins);
    this.managed = now.components.filter(({ managed }) => managed).map(({ name }) => name);
    this.changedComponents = before.components
      .filter(
        (schema) =>
          !isSame(
            schema,
            now.components.find(({ name }) => name === schema.name),
          ),
      )
      .map(({ name }) => name)
      .concat(this.vaults.touched);
  }

  /** Whether a thing of this record, with none of the changed components, would come out as it went in. */
  spares(key: Key): boolean {
    const [saved, present] = [this.records.asSaved(key), this.records.present(key)];
    const essence = (record?: Archetype): unknown =>
      record && [record.key, record.components, record.amount, record.isStackable, record.isPlayer];
    const isOldPlayer = saved?.isPlayer && key !== this.content.player;
    if (this.migrations.length > 0 || isOldPlayer) return false;
    return saved === present || isSame(essence(saved), essence(present));
  }

  /** `isStock` says that it is the zone's, lying where it was placed, and so has the amount that the zone gives it. */
  thing(saved: SavedComponents, isStock: boolean, report: Report): Record<string, Values> {
    const savedKey = String(saved.Thing.archetype);
    const migrated = this.migrate(saved, report);
    const components = this.records.converter.convert(
      migrated.components,
      report,
      this.records.asSaved(savedKey)?.components,
    );
    const former = this.records.former(savedKey);
    const present = saved.Player
      ? this.records.present(this.content.player)
      : this.records.present(migrated.key);
    if (!former) throw new Failure(`The store is damaged: it has lost the record ${savedKey}.`);
    if (!present)
      throw new Failure(`A migration turned ${savedKey} into "${migrated.key}", which is no record.`);

    if (present.key !== savedKey) report.note(`${savedKey} becomes ${present.key}.`);
    // A vault has its container's record only for the capacity.
    if (!saved.Vault) this.followRecord(components, former, present, report);
    this.vaults.rename(components, report);
    this.tables.check(saved, components, report);
    fillNewFields(components, this.schemas, present);
    components.Thing.archetype = present.key;
    components.Thing.amount = amountFor(migrated.amount, isStock, [former, present], report);
    return components;
  }

  private followRecord(
    components: Record<string, Values>,
    former: Archetype,
    present: Archetype,
    report: Report,
  ): void {
    report.uptake.countThing(present.key);
    rebase(components, this.schemas, [former, present], this.recordBound, report.uptake);
    for (const { name, rebalance } of this.plugins) {
      try {
        runAtOnce(() => rebalance?.(components, former, present));
      } catch (cause) {
        throw new Failure(
          `The rebalance of "${name}" threw on ${present.key}, so nothing was changed: ${cause}`,
          { cause },
        );
      }
    }
  }

  /** A migration may read the engine's managed components, but what it does to them is dropped. */
  private migrate(saved: SavedComponents, report: Report): StoredThing {
    const { archetype, amount } = saved.Thing;
    const components = this.migrations.length > 0 ? structuredClone(saved) : saved;
    const thing: StoredThing = { key: String(archetype), amount: Number(amount), components };
    for (const { label, run } of this.migrations) {
      try {
        runAtOnce(() => run(thing));
      } catch (cause) {
        throw new Failure(`Migration ${label} threw on ${archetype}, so nothing was changed: ${cause}`, {
          cause,
        });
      }
      report.note(`migration ${label} runs.`);
    }
    if (this.migrations.length === 0) return thing;

    if (thing.amount !== amount && (amount === 0 || !isAmount(thing.amount)))
      throw new Failure(
        `A migration changed the amount of ${archetype} from ${amount} to ${thing.amount}, which it cannot have.`,
      );
    for (const name of this.managed) {
      if (saved[name]) thing.components[name] = saved[name];
      else delete thing.components[name];
    }
    return { ...thing, key: saved.Locate ? String(thing.key).toUpperCase() : String(archetype) };
  }
}

function amountFor(
  amount: number,
  isStock: boolean,
  [former, present]: readonly [Archetype, Archetype],
  report: Report,
): number {
  const isUnstacked = amount > 1 && !present.isStackable;
  if (isStock && amount !== present.amount && (amount === former.amount || isUnstacked)) {
    return present.amount;
  }
  if (former.amount !== present.amount) report.uptake.countKept(present.key, 'Amount');
  if (isUnstacked) {
    const fix = 'Give it back its Amount, or set the amounts to 1 in a migration.';
    report.lose(`${present.key} is a stack of several, but its record does not stack.`, fix);
  }
  return amount;
}

/** An async function would change a thing after it was converted, and its failure would end the process. */
function runAtOnce(run: () => unknown): void {
  const result = run();
  if (!(result instanceof Promise)) return;
  result.catch(() => {});
  throw new TypeError('It gave a promise, but it cannot be async.');
}
