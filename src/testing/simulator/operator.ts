import type { Random } from '../../ecs/random.ts';
import { Failure } from '../../problems/failure.ts';
import type { Device } from './device.ts';
import type { FakeSocket } from './fake-socket.ts';
import { randomEdit } from './random-edits.ts';
import { describeError, isInjected, type ServerContext, type ServerProcess } from './server-process.ts';
import type { User } from './user.ts';

const LONGEST_BAN_MS = 20_000;
const LONGEST_MUTE_MS = 120_000;
/** A world that missed the notice reads its accounts again within half of this. */
const MOST_MS_TO_HEAR = 60_000;

/** An act that the server has said is done. */
interface Sanction {
  readonly user: User;
  readonly kind: 'kicked' | 'banned' | 'muted';
  readonly untilMs: number;
  /** For a kick, the only devices that it ends. */
  readonly devices?: readonly Device[];
  /** Sockets that were open by then. A later one must be held to it from the start. */
  readonly earlier: ReadonlySet<FakeSocket | undefined>;
  /** For how long one of those has gone on playing. */
  ignoredMs: number;
}

/** Kicks, bans, mutes and edits as an operator would, and checks that each sanction holds in every world. */
export class Operator {
  private sanctions: Sanction[] = [];
  /** A second act could shorten the first. */
  private readonly freeAtMs = new Map<User, number>();

  constructor(private readonly context: ServerContext & { readonly random: Random }) {}

  kick({ core }: ServerProcess, user: User): boolean {
    const devices = user.devices.filter(({ hello }) => hello.entry === 'resume');
    return this.act(user, 'kicked', 2 * MOST_MS_TO_HEAR, () => core.moderation.kick(user.name), devices);
  }

  ban({ core }: ServerProcess, user: User): boolean {
    const forMs = 1 + this.context.random.below(LONGEST_BAN_MS);
    return this.act(user, 'banned', forMs, () => core.moderation.ban(user.name, forMs));
  }

  mute({ core }: ServerProcess, user: User): boolean {
    const forMs = 1 + this.context.random.below(LONGEST_MUTE_MS);
    return this.act(user, 'muted', forMs, () => core.moderation.mute(user.name, forMs));
  }

  edit({ core, world }: ServerProcess, user: User): void {
    core.edits.make(randomEdit(world, this.context.random, user.name)).catch(this.noteFailure);
  }

  /** Looks in a pack, wherever its owner is, and takes something that was there, perhaps for another player. */
  confiscate({ core }: ServerProcess, { name }: User, to: string | undefined): void {
    const choice = this.context.random.below(2 ** 16);
    core.players
      .character(name)
      .then(({ pack }) => pack[choice % pack.length])
      .then((thing) => thing && core.edits.make({ act: 'take', name, id: thing.id, amount: 1, to }))
      .catch(this.noteFailure);
  }

  /** After each tick. */
  check(): void {
    this.sanctions = this.sanctions.filter(({ untilMs }) => this.context.clock.now() < untilMs);
    for (const sanction of this.sanctions)
      for (const device of sanction.devices ?? sanction.user.devices) this.checkDevice(sanction, device);
  }

  /** A refusal is no violation: a guest cannot be banned, an account may not have been made yet, and so on. */
  private readonly noteFailure = (error: unknown): void => {
    if (!isInjected(error) && !(error instanceof Failure)) this.context.violate(describeError(error));
  };

  private checkDevice(sanction: Sanction, { socket, server }: Device): void {
    const { user, kind, earlier } = sanction;
    const world = server?.ticked;
    if (!world || !socket?.isOpen || !socket.connection?.isWelcomed) return;
    if (kind === 'muted' && world.players.named(user.name)?.muted !== false) return;
    sanction.ignoredMs += world.rules.tickMs;
    if (!earlier.has(socket) || sanction.ignoredMs > MOST_MS_TO_HEAR)
      this.context.violate(`${user.name} was ${kind}, but plays on as before in the world ${server.name}.`);
  }

  private act(
    user: User,
    kind: Sanction['kind'],
    forMs: number,
    ask: () => Promise<string>,
    devices?: readonly Device[],
  ): boolean {
    const { clock } = this.context;
    const untilMs = clock.now() + forMs;
    if (kind !== 'kicked') {
      if (clock.now() < (this.freeAtMs.get(user) ?? 0)) return false;
      this.freeAtMs.set(user, untilMs);
    }
    ask().then((outcome) => {
      // What is done to a guest is not stored, and a user who has yet to register is taken for a guest in another world.
      if (user.isGuest || !outcome.startsWith(`${user.name} is ${kind}`)) return;
      const earlier = new Set(user.devices.map(({ socket }) => socket));
      this.sanctions.push({ user, kind, untilMs, devices, earlier, ignoredMs: 0 });
    }, this.noteFailure);
    return true;
  }
}
