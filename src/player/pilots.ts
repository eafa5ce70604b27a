import type { Vocabulary } from '../actions/vocabulary.ts';
import { Planner } from '../space/planner.ts';
import type { Player } from '../things/players.ts';
import type { World } from '../things/world.ts';
import { Pilot } from './pilot.ts';
import { PlayerEffects } from './player-effects.ts';

/** Every player's pilot, by slot. */
export class Pilots {
  readonly bySlot: (Pilot | undefined)[] = [];
  private readonly planner: Planner;
  /** Has no budget for searching, so it plans only straight lines. */
  private readonly linesOnly = new Planner(0);
  /** When a tick's budget runs out, the next tick's starts with the first player who had to wait. */
  private firstInLine = 0;

  constructor(
    private readonly world: World,
    private readonly vocabulary: Vocabulary,
  ) {
    this.planner = new Planner(world.limits.searchTilesPerTick);
  }

  add(player: Player): Pilot {
    const { world } = this;
    const context = { world, actor: player.entity, effects: new PlayerEffects(world, player) };
    const pilot = new Pilot(player, context, this.vocabulary);
    this.bySlot[player.slot] = pilot;
    return pilot;
  }

  named(name: string): Pilot | undefined {
    const player = this.world.players.named(name);
    return player && this.bySlot[player.slot];
  }

  remove(player: Player): void {
    this.bySlot[player.slot] = undefined;
  }

  dispatch(): void {
    for (const pilot of this.bySlot) pilot?.dispatch();
  }

  advance(): void {
    const { bySlot, planner, linesOnly, firstInLine } = this;
    planner.startTick();
    linesOnly.startTick();
    let firstToWait = -1;
    for (let slot = 0; slot < bySlot.length; slot++) {
      const isInLine = slot >= firstInLine;
      const hasWaited = bySlot[slot]?.advance(isInLine ? planner : linesOnly);
      if (hasWaited && isInLine && firstToWait < 0) firstToWait = slot;
    }
    this.firstInLine = Math.max(0, firstToWait);
  }
}
