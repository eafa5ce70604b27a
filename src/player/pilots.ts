import type { Vocabulary } from '../actions/vocabulary.ts';
import type { Player } from '../things/players.ts';
import type { World } from '../things/world.ts';
import { Pilot } from './pilot.ts';
import { PlayerEffects } from './player-effects.ts';
import { RouteDesk } from './route-desk.ts';

/** Every player's pilot, by slot. */
export class Pilots {
  readonly bySlot: (Pilot | undefined)[] = [];
  private readonly desk: RouteDesk;

  constructor(
    private readonly world: World,
    private readonly vocabulary: Vocabulary,
  ) {
    this.desk = new RouteDesk(world.limits.searchTilesPerTick);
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

  remove(player: Player): void {
    this.bySlot[player.slot] = undefined;
  }

  dispatch(): void {
    for (const pilot of this.bySlot) pilot?.dispatch();
  }

  advance(): void {
    this.desk.startTick();
    for (const pilot of this.bySlot) pilot?.advance();
  }
}
