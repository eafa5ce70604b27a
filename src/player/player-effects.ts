import type { Route } from '../space/route.ts';
import { beginAct, endAct } from '../world/history/acts.ts';
import { ActorEffects } from '../world/methods/actor-effects.ts';
import { callHandler, callSafely } from '../world/methods/calls.ts';
import type { Outcome, Refusal } from '../world/methods/outcome.ts';
import { refusalText } from '../world/methods/outcome.ts';
import type { Player } from '../world/players.ts';
import { noteRequest } from '../world/request-log.ts';
import { removeComponent, setValues } from '../world/values/values.ts';
import type { OpenWindow } from '../world/windows/windows.ts';
import { closeWindow } from '../world/windows/windows.ts';
import type { CoreWorld } from '../world/world.ts';
import { sumUpLines, sumUpPublicEvents } from './repeats.ts';

/** What a player may do as they advance, beyond what any actor may. */
export class PlayerEffects extends ActorEffects {
  private countedTick = -1;
  private things = 0;

  constructor(
    world: CoreWorld,
    private readonly player: Player,
  ) {
    super(world, player.entity);
  }

  /** Work is bounded by a count, and never by time, so that a tick can be replayed. */
  get canActAgain(): boolean {
    return this.countedTick !== this.world.tick || this.things < this.world.limits.thingsPerTick;
  }

  countThings(things: number): void {
    this.things = this.countedTick === this.world.tick ? this.things + things : things;
    this.countedTick = this.world.tick;
  }

  /** Runs several acts, and sums up the lines that they repeat, for the player and for onlookers. */
  summingUp(run: () => boolean): boolean {
    const { world, player } = this;
    const firstLine = player.mail?.lines.length ?? 0;
    const firstPublicEvent = world.publicEvents.length;
    const result = run();
    if (player.mail) sumUpLines(world, player.mail, firstLine);
    sumUpPublicEvents(world, firstPublicEvent);
    return result;
  }

  /** Closes the player's window, and tells plugins that the player has turned to something else. */
  turnAway(): void {
    closeWindow(this.world, this.player, 'interrupted');
  }

  /** Why their open window does not let them turn to anything else, if it does not. */
  refusalOfWindow(window: OpenWindow): Refusal | undefined {
    const { world, actor } = this;
    const type = world.extensions.windows.get(window.kind);
    if (!type?.holds) return undefined;
    const label = `${world.extensions.windowLabels.get(window.kind)}.holds`;
    return callHandler(world, label, actor, () => {
      const refusal = type.holds?.(world.public, actor, window);
      return refusal && world.calls.boundary.checkedRefusal(world.calls, label, refusal);
    });
  }

  /** Shows viewers what the player is busy with. */
  setActivity(name: string | undefined): void {
    const { Activity } = this.world.components;
    if (name === undefined) removeComponent(this.world, this.actor, Activity);
    else setValues(this.world, this.actor, Activity, { name });
  }

  /** Their client is sent the route that was just planned for the request under way. */
  showRoute(route: Route): void {
    const { world, actor, player } = this;
    const { Locate, Player } = world.components;
    world.players.routes.add(player.slot, Player.unfinished[actor], Locate.x[actor], Locate.y[actor], route);
  }

  noteRequest(started: number, unfinished: number): void {
    noteRequest(this.world, this.actor, started, unfinished);
  }

  /** The one reply to a request. A logout's is sent later, once the character has been saved. */
  reply(id: number, refusal?: Refusal): void {
    if (this.player.leaving === id) return;
    this.player.outbox.addReply({
      id,
      reason: refusal?.reason ?? 'ok',
      text: refusal ? refusalText(this.world, refusal) : '',
    });
  }

  complain(id: number, refusal: Refusal): void {
    const text = refusalText(this.world, refusal);
    if (text !== '') this.player.outbox.addLine({ text, request: id });
  }

  /** Queues work for when everyone has moved. */
  report(work: () => void): void {
    this.world.reports.push(work);
  }

  guarded<Result>(name: string, run: () => Result): Result | Refusal {
    return callSafely(this.world, name, run);
  }

  /** Runs a step of a request, so that what the player is told meanwhile is part of its answer. */
  answering(id: number, verb: string, waited: number, step: (world: CoreWorld) => Outcome): Outcome {
    const { world, player } = this;
    player.answering = id;
    world.calls.waited = waited;
    beginAct(world, 'verb', verb, player.name);
    const outcome = callSafely(world, 'a request', step);
    endAct(world);
    player.answering = 0;
    world.calls.waited = 0;
    return outcome;
  }
}
