import type { Vocabulary } from '../actions/vocabulary.ts';
import { reserve } from '../ecs/columns.ts';
import { IntList } from '../ecs/int-list.ts';
import type { Request } from '../protocol/requests.ts';
import type { Player } from '../things/players.ts';
import type { CoreWorld } from '../things/world.ts';
import { Pilot } from './pilot.ts';
import { PlayerEffects } from './player-effects.ts';
import { RouteDesk } from './route-desk.ts';
import { Strides } from './strides.ts';

const IDLE = 0;
const STRIDING = 1;
const BUSY = 2;

/** Every player's pilot, by slot. A pilot with nothing to decide is not even looked at. */
export class Pilots {
  readonly bySlot: (Pilot | undefined)[] = [];
  private readonly desk: RouteDesk;
  private readonly strides: Strides;
  private readonly state: Uint8Array;
  private readonly hasRequests: Uint8Array;
  /** The slots that were dispatched in this tick. */
  private readonly dispatched = new IntList();

  constructor(
    private readonly world: CoreWorld,
    private readonly vocabulary: Vocabulary,
  ) {
    this.desk = new RouteDesk(world.limits.searchTilesPerTick);
    this.strides = new Strides(world);
    this.state = reserve('u8', world.entities.columnLength);
    this.hasRequests = reserve('bool', world.entities.columnLength);
  }

  add(player: Player): Pilot {
    const { world } = this;
    const context = { world, actor: player.entity, effects: new PlayerEffects(world, player) };
    const pilot = new Pilot(player, context, this.vocabulary, this.desk);
    this.desk.welcome(player.slot);
    this.bySlot[player.slot] = pilot;
    return pilot;
  }

  named(name: string): Pilot | undefined {
    const player = this.world.players.named(name);
    return player && this.bySlot[player.slot];
  }

  remove({ slot }: Player): void {
    this.bySlot[slot] = undefined;
    this.state[slot] = IDLE;
    this.hasRequests[slot] = 0;
  }

  accept(pilot: Pilot, request: Request): void {
    if (pilot.accept(request)) this.hasRequests[pilot.player.slot] = 1;
  }

  dispatch(): void {
    const { bySlot, hasRequests, state } = this;
    this.dispatched.clear();
    for (let slot = 0; slot < bySlot.length; slot++) {
      if (hasRequests[slot] === 0) continue;
      hasRequests[slot] = Number(bySlot[slot]?.dispatch());
      state[slot] = BUSY;
      this.dispatched.push(slot);
    }
  }

  advance(): void {
    const { bySlot, state, strides } = this;
    const { entityBySlot } = this.world.players;
    this.desk.startTick();
    this.readOrders();
    for (let slot = 0; slot < bySlot.length; slot++) {
      if (state[slot] === IDLE || (state[slot] === STRIDING && strides.take(slot, entityBySlot[slot])))
        continue;
      state[slot] = this.advancePilot(bySlot[slot] as Pilot);
    }
  }

  private readOrders(): void {
    const { bySlot, dispatched } = this;
    for (let index = 0; index < dispatched.length; index++) bySlot[dispatched.items[index]]?.readOrder();
  }

  private advancePilot(pilot: Pilot): number {
    pilot.advance();
    const route = pilot.plainRoute;
    if (!route) return pilot.isBusy ? BUSY : IDLE;
    this.strides.begin(pilot.player.slot, pilot.player.entity, route.nextX, route.nextY);
    return STRIDING;
  }
}
