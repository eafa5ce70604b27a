import type { Delivery } from '../../game/inputs.ts';
import type { CoreWorld } from '../../world/world.ts';
import type { CurrentContentVersion } from '../content-versions.ts';
import type { ParcelSource } from '../persistence.ts';
import { BATCH_ROWS } from '../sql/connection.ts';
import type { Store, WaitingParcel } from '../store.ts';

/** A parcel that did not fit is offered again after this long, even if the pack has as many things as it had. */
const RETRY_MS = 30_000;

interface Host {
  readonly world: CoreWorld;
  readonly contentVersion: CurrentContentVersion;
}

/** One stay of a receiver in one built world. Nobody else can take their parcels while it lasts. */
type Stay = object;

interface Offer {
  readonly stay: Stay;
  /** The size of the pack when it was last offered. */
  readonly packSize: string;
  readonly atMs: number;
}

/** Reads the parcels that wait for a world and its players, and turns them into inputs. It writes nothing. */
export class Mailbox implements ParcelSource {
  private ready: { readonly stay: Stay; readonly delivery: Delivery }[] = [];
  private readonly offers = new Map<number, Offer>();
  /** By id, whether its taking is on disk. */
  private readonly taken = new Map<number, boolean>();

  constructor(
    private readonly store: Store,
    private readonly worldName: string,
    private readonly host: Host,
    private readonly now: () => number,
  ) {}

  async fetch(): Promise<boolean> {
    if (this.ready.length > 0) return true;
    // Only a listing that begins after the save is sure to be without them.
    for (const [id, isSaved] of this.taken) if (isSaved) this.taken.delete(id);
    const waiting = await this.store.waitingParcels(this.worldName);
    const { world, contentVersion } = this.host;
    const listed = new Set(waiting.map(({ id }) => id));
    for (const id of this.offers.keys()) if (!listed.has(id)) this.offers.delete(id);
    for (const { id } of world.crossings.taken) this.taken.set(id, false);

    // New ones first, so that those for full packs hold up nobody else's.
    const due = waiting.filter((each) => this.isDue(each));
    const batch = due
      .sort((one, other) => +this.offers.has(one.id) - +this.offers.has(other.id))
      .slice(0, BATCH_ROWS);
    if (batch.length === 0) return false;
    const wanted = new Map(
      batch.map(({ id, receiver }) => [id, { receiver, stay: this.stayOf(receiver) as Stay }]),
    );
    const ready: typeof this.ready = [];
    for (const { id, fromWorld, returned, awayMs, ...stored } of await this.store.readParcels([
      ...wanted.keys(),
    ])) {
      const { receiver, stay } = wanted.get(id) as { receiver: string; stay: Stay };
      const isRepeat = this.offers.get(id)?.stay === stay;
      const parcel = await contentVersion.upgradedParcelWhole({ id, ...stored });
      if (parcel)
        ready.push({
          stay,
          delivery: { kind: 'parcel', receiver, parcel, fromWorld, returned, awayMs, isRepeat },
        });
      else this.noteOffer(id, receiver, stay);
    }
    this.ready = ready;
    return due.length > batch.length;
  }

  /** What was read for a stay that is over may since have been taken in another world. */
  takeReady(): Delivery[] {
    const ready = this.ready
      .splice(0)
      .filter(({ stay, delivery }) => stay === this.stayOf(delivery.receiver));
    for (const { stay, delivery } of ready) this.noteOffer(delivery.parcel.id, delivery.receiver, stay);
    return ready.map(({ delivery }) => delivery);
  }

  noteTaken(parcels: readonly { readonly id: number }[], isSaved: boolean): void {
    for (const { id } of parcels) this.taken.set(id, isSaved);
  }

  private noteOffer(id: number, receiver: string, stay: Stay): void {
    this.offers.set(id, { stay, packSize: this.packSizeOf(receiver), atMs: this.now() });
  }

  private stayOf(receiver: string): Stay | undefined {
    const { world, contentVersion } = this.host;
    // Neither keeps the world that a reload replaced in memory.
    return receiver === '' ? contentVersion : world.players.named(receiver)?.online;
  }

  private packSizeOf(receiver: string): string {
    const { components, players } = this.host.world;
    const pack = receiver === '' ? undefined : players.named(receiver)?.entity;
    return pack ? `${components.Inventory.count[pack]} ${components.Inventory.nested[pack]}` : '';
  }

  private isDue({ id, receiver }: WaitingParcel): boolean {
    const [stay, offer] = [this.stayOf(receiver), this.offers.get(id)];
    if (!stay || this.taken.has(id)) return false;
    return (
      offer?.stay !== stay ||
      offer.packSize !== this.packSizeOf(receiver) ||
      this.now() - offer.atMs >= RETRY_MS
    );
  }
}
