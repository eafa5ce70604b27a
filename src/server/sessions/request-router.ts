import type { Input } from '../../game/inputs.ts';
import { foldName } from '../../protocol/names.ts';
import { blankRequest, type Request, socialVerbs, type VerbName } from '../../protocol/requests.ts';
import { socialRequestFrom } from '../../social/commands.ts';
import type { WorldListing } from '../../store/persistence.ts';
import { refused } from '../../world/methods/outcome.ts';
import type { Reply } from '../../world/players.ts';
import type { Context } from '../context.ts';
import { news, notice, reply } from './messages.ts';
import { hopRefusal, listing, serverRequestFrom } from './world-requests.ts';

const SOCIAL_VERBS: ReadonlySet<VerbName> = new Set(socialVerbs);

interface Sender {
  readonly name: string;
  readonly key: string;
  readonly isGuest: boolean;
  tell(message: Uint8Array): void;
}

/** Sends each of one player's requests to whoever answers it, and sees that it runs once and has one reply. */
export class RequestRouter {
  /** The highest id that has been taken. */
  lastId = 0;
  /** The logout that stands for a hop, and where to. */
  hop: { readonly id: number; readonly to: WorldListing } | undefined = undefined;

  /** Given to the world, which has not yet started them. */
  private unstarted: Request[] = [];
  /** The first that the present world was given. Any before it have been answered. */
  private firstId = Number.POSITIVE_INFINITY;
  /** Those behind a hop whose world is being looked up. The world takes ids only in rising order. */
  private held: Request[] | undefined = undefined;
  private isShut = false;
  /** A client waits for these after a reconnection, but the world knows nothing of them. */
  private readonly answeredOutside: Reply[] = [];

  constructor(
    private readonly context: Context,
    private readonly sender: Sender,
  ) {}

  take(asked: Request): void {
    const { social, limits, runner, worlds } = this.context;
    if (this.isShut) return;
    if (this.held) {
      if (this.held.length < limits.waitingActions) this.held.push(asked);
      else this.sender.tell(this.tooMany(asked.id));
      return;
    }
    const last = Math.max(this.lastId, this.playerValue('lastRequest'));
    if (asked.id <= last) {
      // No reply: an id has only one, and the first request with it has that.
      this.sender.tell(notice(`Request ids must rise: the last was ${last}.`));
      return;
    }
    this.lastId = asked.id;
    const request = serverRequestFrom(asked, runner.game.world) ?? asked;
    const isSocial =
      SOCIAL_VERBS.has(request.verb) || (request.verb === 'command' && socialRequestFrom(request.text));
    if (asked.verb === 'command' && (isSocial || request !== asked)) this.remember(request.id, 'ran');

    if (isSocial) void social.handle(this.sender.name, request);
    else if (request.verb === 'listWorlds') this.sender.tell(listing(asked, worlds.latest));
    else if (request.verb === 'hop') this.startHop(request);
    else this.submit(request);
  }

  /** What was held back was never taken, so the client will send it again. */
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

  /** The world is about to be replaced. Answers what that cuts short, and gives what the new one must be asked. */
  handOver(): Input[] {
    const { name, key } = this.sender;
    const unfinished = this.playerValue('unfinished');
    const { lines = [], replies = [] } = this.context.runner.game.world.players.named(key)?.mail ?? {};
    const { reason, text } = refused('interrupted');
    const cutShort = unfinished >= this.firstId ? [{ id: unfinished, reason, text }] : [];
    for (const line of lines) this.sender.tell(news({ lines: [line] }));
    for (const each of [...replies, ...cutShort]) this.sender.tell(news({ replies: [each] }));
    this.forgetStarted();
    this.firstId = this.unstarted[0]?.id ?? Number.POSITIVE_INFINITY;
    return this.unstarted.map((request) => ({ kind: 'request', name, request }));
  }

  private submit(request: Request): void {
    this.forgetStarted();
    // Counted here, because a paused world refuses nothing.
    if (this.unstarted.length >= this.context.limits.waitingActions) {
      this.remember(request.id, 'too-many-actions');
      this.sender.tell(this.tooMany(request.id));
      return;
    }
    this.unstarted.push(request);
    this.firstId = Math.min(this.firstId, request.id);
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
      const refusal = hopRefusal(worlds, to, this.context.worldName, this.sender.isGuest);
      if (refusal) this.sender.tell(reply(id, refusal.reason, refusal.text));
      else if (to) this.logOutTo(id, to);
      for (const request of held) this.take(request);
    });
  }

  private logOutTo(id: number, to: WorldListing): void {
    this.forgetStarted();
    if (this.unstarted.some((request) => request.id === this.hop?.id)) {
      this.sender.tell(reply(id, 'busy', 'You are already hopping.'));
      return;
    }
    this.hop = { id, to };
    this.submit({ ...blankRequest, id, verb: 'logout' });
  }

  private forgetStarted(): void {
    const started = this.playerValue('lastRequest');
    while (this.unstarted.length > 0 && this.unstarted[0].id <= started) this.unstarted.shift();
  }

  private playerValue(field: 'lastRequest' | 'unfinished'): number {
    const { players, components } = this.context.runner.game.world;
    const player = players.named(this.sender.key);
    return player ? components.Player[field][player.entity] : 0;
  }

  private remember(id: number, reason: string): void {
    this.answeredOutside.push({ id, reason, text: '' });
    if (this.answeredOutside.length > 2 * this.context.limits.waitingActions) this.answeredOutside.shift();
  }

  private tooMany(id: number): Uint8Array {
    const { waitingActions } = this.context.limits;
    return reply(id, 'too-many-actions', `Only ${waitingActions} actions can wait.`);
  }
}
