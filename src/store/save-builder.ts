import type { Key } from '../content/archetype.ts';
import type { Built } from '../game/build-world.ts';
import { headOf, metadataOf } from '../game/image/capture.ts';
import { type Bookings, book } from '../game/reconcile/upgrade.ts';
import { sealContentVersion } from './content-version-text.ts';
import { HistoryBuffer } from './history/history-buffer.ts';
import { Journal } from './image/journal.ts';
import type { Leaver, Save, SaveBase, WholeSave } from './store.ts';

/** Is shown each save as it is gathered, while the world is still as the save has it. */
export type SaveListener = (save: Save | WholeSave) => void;

/** Reads one built world between its ticks, and gives what each save must hold. */
export class SaveBuilder {
  private readonly journal: Journal;
  /** The characters that the saved columns hold. */
  private readonly present = new Set<string>();
  private archetypesSaved = 0;

  constructor(
    readonly built: Built,
    private sequence: number,
    readonly onSave?: SaveListener,
    readonly history = new HistoryBuffer(0, () => 0),
  ) {
    history.follow(built.world);
    this.journal = new Journal(built.world);
  }

  get lastSequence(): number {
    return this.sequence;
  }

  /** A builder's first save. `storedId` is the content version that the store has the world under so far. */
  whole(contentVersionId: string, storedId: string | undefined, leavers: readonly Leaver[]): WholeSave {
    const { world, spent, edition, bookings } = this.built;
    this.archetypesSaved = world.archetypes.all.length;
    return this.announced({
      ...this.common(leavers, new Map(bookings)),
      legend: metadataOf(world, spent),
      pages: this.journal.begin(),
      edition: {
        id: contentVersionId,
        bytes: contentVersionId === storedId ? undefined : sealContentVersion(edition),
      },
    });
  }

  changes(leavers: readonly Leaver[]): Save {
    const { world, spent } = this.built;
    const hasAdopted = world.archetypes.all.length > this.archetypesSaved;
    this.archetypesSaved = world.archetypes.all.length;
    const legend = hasAdopted ? metadataOf(world, spent) : undefined;
    return this.announced({
      ...this.common(leavers, new Map<Key, number>()),
      legend,
      ...this.journal.gather(),
    });
  }

  private announced<Made extends Save | WholeSave>(save: Made): Made {
    this.onSave?.(save);
    return save;
  }

  private common(leavers: readonly Leaver[], bookings: Bookings): SaveBase {
    const { world } = this.built;
    const { Player, Thing } = world.components;
    for (const [archetype, units] of world.ledger.made)
      book(bookings, world.archetypes.all[archetype].key, units);
    // Emptied, so that a save costs what has changed, however many records there are.
    world.ledger.made.clear();

    const arrivals: { name: string; id: number }[] = [];
    for (const { name } of leavers) this.present.delete(name);
    for (const { key, entity } of world.players) {
      if (Player.guest[entity] === 1 || this.present.has(key)) continue;
      this.present.add(key);
      arrivals.push({ name: key, id: Thing.id[entity] });
    }
    const { sent, taken, keys } = world.crossings;
    const crossings = {
      mostWaiting: world.limits.parcelsWaiting,
      sent: sent.splice(0),
      taken: taken.splice(0),
      keys: keys.splice(0),
    };
    const { sleeping, unsaved } = world.instances;
    const instances = Array.from(unsaved, (id) => ({ id, packed: sleeping.get(id)?.packed }));
    unsaved.clear();
    const [head, players] = [headOf(world), world.players.count];
    return {
      sequence: ++this.sequence,
      head,
      players,
      ledger: [...bookings],
      leavers,
      arrivals,
      instances,
      history: this.history.take(world),
      ...crossings,
    };
  }
}
