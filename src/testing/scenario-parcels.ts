import type { Delivery } from '../game/inputs.ts';
import { type Route, receiverOf, routeOf } from '../game/parcels/addresses.ts';
import { foldName } from '../protocol/names.ts';
import type { InputOutcome, Parcel } from '../world/parcels.ts';
import type { CoreWorld } from '../world/world.ts';

const WORLD_NAME = 'test';

interface Waiting {
  readonly parcel: Parcel;
  readonly route: Route;
  readonly sentTick: number;
  /** The stay of the player who was last offered it. */
  offeredTo?: object;
}

/** Stands in for the store: it keeps parcels until they are taken, and the keys that have run. */
export class ScenarioParcels {
  readonly outcomes = new Map<string, InputOutcome>();
  private readonly waiting = new Map<number, Waiting>();
  private readonly accounts = new Set<string>();

  constructor(private readonly world: CoreWorld) {}

  register(name: string): void {
    this.accounts.add(foldName(name));
  }

  /** Before each tick: stores what has been sent, and gives the inputs for those whose receivers are here. */
  collect(): Delivery[] {
    const { crossings, players, tick, rules } = this.world;
    for (const { id } of crossings.taken.splice(0)) this.waiting.delete(id);
    for (const parcel of crossings.sent.splice(0)) this.post(parcel);
    return [...this.waiting.values()].flatMap((each): Delivery[] => {
      const { parcel, route, sentTick, offeredTo } = each;
      const receiver = route.kind === 'world' ? '' : route.name;
      const stay = receiver === '' ? this.world : players.named(receiver);
      if (!stay) return [];
      each.offeredTo = stay;
      const [awayMs, isRepeat] = [(tick - sentTick) * rules.tickMs, offeredTo === stay];
      return [
        {
          kind: 'parcel',
          receiver,
          parcel,
          fromWorld: WORLD_NAME,
          returned: route.returned,
          awayMs,
          isRepeat,
        },
      ];
    });
  }

  noteKeys(): void {
    for (const { key, outcome } of this.world.crossings.keys.splice(0)) this.outcomes.set(key, outcome);
  }

  private post(parcel: Parcel): void {
    const receiver = receiverOf(parcel);
    const isKnown =
      receiver.kind === 'world' ? receiver.name === WORLD_NAME : this.accounts.has(receiver.name);
    const ahead = [...this.waiting.values()].filter(
      ({ route }) => route.kind === receiver.kind && route.name === receiver.name,
    );
    const route = routeOf(
      parcel,
      WORLD_NAME,
      isKnown ? ahead.length : undefined,
      this.world.limits.parcelsWaiting,
    );
    this.waiting.set(parcel.id, { parcel, route, sentTick: this.world.tick });
  }
}
