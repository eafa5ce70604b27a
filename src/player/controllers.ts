import { reserve } from '../ecs/columns.ts';
import { IntList } from '../ecs/int-list.ts';
import type { Request } from '../protocol/requests.ts';
import type { Vocabulary } from '../verbs/vocabulary.ts';
import type { Player } from '../world/players.ts';
import type { CoreWorld } from '../world/world.ts';
import { type ControllerState, PlayerController } from './controller.ts';
import { PathBudget, type PathBudgetState } from './path-budget.ts';
import { PlayerEffects } from './player-effects.ts';
import { Strides } from './strides.ts';

export interface ControllersState {
  readonly controllers: readonly ControllerState[];
  readonly budget: PathBudgetState;
}

const IDLE = 0;
const STRIDING = 1;
const BUSY = 2;

/** Every player's controller, by slot. A controller with nothing to decide is not even looked at. */
export class PlayerControllers {
  readonly bySlot: (PlayerController | undefined)[] = [];
  private readonly budget: PathBudget;
  private readonly strides: Strides;
  private readonly state: Uint8Array;
  private readonly hasRequests: Uint8Array;
  /** The slots that were dispatched in this tick. */
  private readonly dispatched = new IntList();

  constructor(
    private readonly world: CoreWorld,
    private readonly vocabulary: Vocabulary,
  ) {
    this.budget = new PathBudget(world.limits.searchTilesPerTick);
    this.strides = new Strides(world);
    this.state = reserve('u8', world.entities.columnLength);
    this.hasRequests = reserve('bool', world.entities.columnLength);
  }

  add(player: Player): PlayerController {
    const { world } = this;
    const context = { world, actor: player.entity, effects: new PlayerEffects(world, player) };
    const controller = new PlayerController(player, context, this.vocabulary, this.budget);
    this.budget.reset(player.slot);
    this.bySlot[player.slot] = controller;
    return controller;
  }

  capture(): ControllersState {
    return {
      controllers: this.bySlot.flatMap((each) => each?.capture() ?? []),
      budget: this.budget.capture(),
    };
  }

  /** Call once each player has been added. */
  restore({ controllers, budget }: ControllersState): void {
    this.budget.restore(budget);
    for (const state of controllers) {
      const { slot, inbox, disconnectedTick } = state;
      const controller = this.bySlot[slot] as PlayerController;
      controller.restore(state);
      this.state[slot] = controller.isBusy ? BUSY : IDLE;
      this.hasRequests[slot] = Number(inbox.length > 0);
      if (disconnectedTick !== undefined) this.world.players.mayLeave[slot] = 1;
    }
  }

  named(name: string): PlayerController | undefined {
    const player = this.world.players.named(name);
    return player && this.bySlot[player.slot];
  }

  remove({ slot }: Player): void {
    this.bySlot[slot] = undefined;
    this.state[slot] = IDLE;
    this.hasRequests[slot] = 0;
  }

  accept(controller: PlayerController, request: Request): void {
    controller.accept(request);
    this.hasRequests[controller.player.slot] = 1;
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
    this.budget.startTick();
    this.readOrders();
    for (let slot = 0; slot < bySlot.length; slot++) {
      if (state[slot] === IDLE || (state[slot] === STRIDING && strides.take(slot, entityBySlot[slot])))
        continue;
      state[slot] = this.advanceController(bySlot[slot] as PlayerController);
    }
  }

  private readOrders(): void {
    const { bySlot, dispatched } = this;
    for (let index = 0; index < dispatched.length; index++) bySlot[dispatched.items[index]]?.readOrder();
  }

  private advanceController(controller: PlayerController): number {
    controller.advance();
    const route = controller.plainRoute;
    if (!route) return controller.isBusy ? BUSY : IDLE;
    this.strides.begin(controller.player.slot, controller.player.entity, route.nextX, route.nextY);
    return STRIDING;
  }
}
