import type { Game } from '../../game/game.ts';
import type { Input } from '../../game/inputs.ts';
import type { Limits } from '../../problems/limits.ts';
import { foldName } from '../../protocol/names.ts';
import { blankRequest, type Request, socialVerbs, type VerbName } from '../../protocol/requests.ts';
import { socialCommands } from '../../social/commands.ts';
import type { WorldListing } from '../../store/persistence.ts';
import { refused } from '../../world/methods/outcome.ts';
import type { Reply } from '../../world/players.ts';
import { commandSentences } from '../../world/text/core-sentences/commands.ts';
import type { CoreWorld } from '../../world/world.ts';
import type { Clock } from '../loop/clock.ts';
import { serverSentences } from '../sentences.ts';
import type { WorldList } from '../world-list.ts';
import { news, notice, pong, reply } from './messages.ts';
import { hopRefusal, listing, worldCommands, worldRequestFrom } from './world-requests.ts';

const SOCIAL_VERBS: ReadonlySet<VerbName> = new Set(socialVerbs);

/** Everything that answers requests. A server and the test kit each give their own. */
export interface RouterContext {
  readonly worldName: string;
  readonly limits: Limits;
  readonly clock: Clock;
  readonly runner: { readonly game: Game; readonly tickedAtMs?: number; submit(input: Input): void };
  /** `handle` gives a promise for as long as the request is unanswered. */
  readonly social: { handle(name: string, request: Request): Promise<void> | undefined };
  readonly worlds: Pick<WorldList, 'latest' | 'ask'>;
}

interface Sender {
  readonly name: string;
  readonly key: string;
  readonly isGuest: boolean;
  tell(message: Uint8Array): void;
}

/** Orders and limits one player's requests, and sends each to the world or to a service. Each runs once and has one reply. */
export class RequestRouter {
  /** The highest id that has been taken. */
  lastId = 0;
  /** The logout that stands for a hop, and where to. */
  hop: { readonly id: number; readonly to: WorldListing } | undefined = undefined;

  /** Requests that were submitted to the world and have not started. */
  private unstarted: Request[] = [];
  /** Requests that arrived while a hop's destination was being looked up. The world takes ids only in rising order. */
  private held: Request[] | undefined = undefined;
  /** How many requests the social service has yet to answer. */
  private socialWaiting = 0;
  private isShut = false;
  /** Replies that the world did not give, and so cannot repeat to a client that reconnects. */
  private readonly answeredOutside: Reply[] = [];

  constructor(
    private readonly context: RouterContext,
    private readonly sender: Sender,
  ) {}

  take(asked: Request): void {
    if (this.isShut) return;
    if (this.held) {
      if (this.held.length < this.context.limits.waitingActions) this.held.push(asked);
      else this.sender.tell(this.tooMany(asked.id));
      return;
    }
    const last = Math.max(this.lastId, this.lastStarted());
    if (asked.id <= last) {
      // No reply: an id has only one, and the first request with it has that.
      this.sender.tell(notice(commandSentences.repeatedId(this.context.runner.game.world, { id: last })));
      return;
    }
    this.lastId = asked.id;
    this.route(asked);
  }

  /** Drops the held requests. They were never taken, so the client will send them again. */
  socketGone(): void {
    this.held = undefined;
  }

  /** Takes no more. The client gives later requests up at the Goodbye, or sends them again on its next socket. */
  shut(): void {
    this.isShut = true;
    this.held = undefined;
  }

  /** Whether the world has started all that it was given. */
  isClear(): boolean {
    this.forgetStarted();
    return this.unstarted.length === 0;
  }

  repeatReplies(): void {
    if (this.answeredOutside.length > 0) this.sender.tell(news({ replies: this.answeredOutside }));
  }

  /**
   * What the player's next session must repeat, so that a client which resumes does not send a typed `pm` again.
   * That client sends no earlier request again either, so any that the world never started is called interrupted.
   */
  repliesToHandOn(): Reply[] {
    const lastOutside = this.answeredOutside.at(-1)?.id ?? 0;
    const { reason, text } = refused('interrupted');
    const cutShort = this.unstarted
      .filter(({ id }) => id < lastOutside)
      .map(({ id }) => ({ id, reason, text }));
    return [...cutShort, ...this.answeredOutside];
  }

  /** The world's own replies reach the client first, so they win for a request that did start. */
  resumeFrom(replies: readonly Reply[]): void {
    this.lastId = replies.at(-1)?.id ?? 0;
    this.answeredOutside.push(...replies);
    this.repeatReplies();
  }

  private get world(): CoreWorld {
    return this.context.runner.game.world;
  }

  private route(asked: Request): void {
    const { runner, worlds } = this.context;
    const service = asked.verb === 'command' ? runner.game.vocabulary.serviceFor(asked.text) : undefined;
    if (service) this.remember(asked.id, 'ran');
    const request = service === worldCommands.name ? worldRequestFrom(asked) : asked;

    if (service === socialCommands.name || SOCIAL_VERBS.has(request.verb)) this.askSocial(request);
    else if (request.verb === 'listWorlds') this.sender.tell(listing(this.world, asked, worlds.latest));
    else if (request.verb === 'ping') this.answerPing(request);
    else if (request.verb === 'hop') this.startHop(request);
    else this.submit(request);
  }

  private answerPing({ id }: Request): void {
    const { runner, clock } = this.context;
    const sinceTickMs = clock.now() - (runner.tickedAtMs ?? clock.now());
    this.sender.tell(pong(id, runner.game.world.tick, Math.round(sinceTickMs), clock.date()));
  }

  /** Social requests are counted apart from the world's, so that a slow store holds up no play. */
  private askSocial(request: Request): void {
    const { social, limits } = this.context;
    if (this.socialWaiting >= limits.waitingActions) {
      const text = serverSentences.tooManyWaiting(this.world, { count: limits.waitingActions });
      this.sender.tell(reply(request.id, 'too-many-waiting', text));
      return;
    }
    const answering = social.handle(this.sender.name, request);
    if (!answering) return;
    this.socialWaiting++;
    void answering.finally(() => this.socialWaiting--);
  }

  private submit(request: Request): void {
    this.forgetStarted();
    if (this.unstarted.length >= this.context.limits.waitingActions) {
      this.remember(request.id, 'too-many-actions');
      this.sender.tell(this.tooMany(request.id));
      return;
    }
    this.unstarted.push(request);
    this.context.runner.submit({ kind: 'request', name: this.sender.key, request });
  }

  /** A hop is a logout, with all of a logout's rules, that ends in a ticket. */
  private startHop({ id, name }: Request): void {
    const held: Request[] = [];
    this.held = held;
    this.context.worlds.ask((worlds) => {
      if (this.held !== held) return;
      this.held = undefined;
      const to = worlds?.find((world) => foldName(world.name) === foldName(name));
      const refusal = hopRefusal(this.world, worlds, to, this.context.worldName, this.sender.isGuest);
      if (refusal) this.sender.tell(reply(id, refusal.reason, refusal.text));
      else if (to) this.logOutTo(id, to);
      for (const request of held) this.take(request);
    });
  }

  private logOutTo(id: number, to: WorldListing): void {
    this.forgetStarted();
    if (this.unstarted.some((request) => request.id === this.hop?.id)) {
      this.sender.tell(reply(id, 'busy', serverSentences.alreadyHopping(this.world)));
      return;
    }
    this.hop = { id, to };
    this.submit({ ...blankRequest, id, verb: 'logout' });
  }

  private forgetStarted(): void {
    const started = this.lastStarted();
    while (this.unstarted.length > 0 && this.unstarted[0].id <= started) this.unstarted.shift();
  }

  private lastStarted(): number {
    const { players, components } = this.context.runner.game.world;
    const player = players.named(this.sender.key);
    return player ? components.Player.lastRequest[player.entity] : 0;
  }

  private remember(id: number, reason: string): void {
    this.answeredOutside.push({ id, reason, text: '' });
    if (this.answeredOutside.length > 2 * this.context.limits.waitingActions) this.answeredOutside.shift();
  }

  private tooMany(id: number): Uint8Array {
    const { runner, limits } = this.context;
    const text = commandSentences.tooManyWaiting(runner.game.world, { count: limits.waitingActions });
    return reply(id, 'too-many-actions', text);
  }
}
