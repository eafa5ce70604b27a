import { checkText } from '../api/checks/arguments.ts';
import type { BuildOptions } from '../game/build-world.ts';
import type { GameDefinition } from '../game/definition/plugin.ts';
import type { Game } from '../game/game.ts';
import type { Departure } from '../game/inputs.ts';
import { type Changed, UNCHANGED } from '../game/reconcile/report.ts';
import { BrokenInvariant, Failure } from '../problems/failure.ts';
import type { Limits } from '../problems/limits.ts';
import type { Hello } from '../protocol/hello.ts';
import { foldName } from '../protocol/names.ts';
import type { Network } from '../social/network.ts';
import { SocialService } from '../social/service.ts';
import { findAccount } from '../store/account-tables.ts';
import type { Database } from '../store/database.ts';
import { Fenced, type WorldPersistence } from '../store/persistence.ts';
import { wordsOfRunning } from '../world/text/sentences.ts';
import type { Hasher } from './accounts/secrets.ts';
import { Moderation } from './admin/moderation.ts';
import { Edits } from './admin/world/edits.ts';
import { PlayerViews } from './admin/world/players.ts';
import type { Context } from './context.ts';
import { TickTimings } from './instruments/tick-timings.ts';
import { errorReporter, type Log } from './log.ts';
import type { Clock } from './loop/clock.ts';
import { GameRunner } from './loop/game-runner.ts';
import type { RunListener } from './loop/run-listener.ts';
import { Saving } from './loop/saving.ts';
import { PARCELS_SENT, ParcelCarrier } from './outside/parcel-carrier.ts';
import { Submissions } from './outside/submissions.ts';
import type { ContentFiles } from './read-content.ts';
import type { Connection } from './sessions/connection.ts';
import { Connections } from './sessions/connections.ts';
import { Logins } from './sessions/logins.ts';
import { goodbyeFor, tryAgain } from './sessions/messages.ts';
import type { Session } from './sessions/session.ts';
import { Sessions } from './sessions/sessions.ts';
import { WorldList } from './world-list.ts';

const SWEEP_MS = 1000;
const STOPPING = 'The server is stopping.';

export interface CoreOptions {
  readonly worldName: string;
  readonly definition: GameDefinition;
  readonly limits: Limits;
  readonly guests: boolean;
  /** How many proxies stand in front, and so how many forwarded addresses are believed. */
  readonly proxies: number;
  readonly persistence: WorldPersistence;
  readonly database: Database;
  readonly network: Network;
  readonly clock: Clock;
  readonly hasher: Hasher;
  readonly log: Log;
  readonly listener?: RunListener;
  /** A tick has sent all its frames. */
  afterSends?(): void;
  /** The world was fenced or is broken. It has stopped, and must not be saved. */
  onHalt(error: unknown): void;
}

/** A server without its I/O. It opens no port and keeps no time: it is handed sockets, and told when to `beat`. */
export class Core {
  readonly connections: Connections;
  readonly moderation: Moderation;
  readonly players: PlayerViews;
  readonly edits: Edits;
  readonly worlds: WorldList;
  readonly timings: TickTimings;
  readonly submissions: Submissions;
  private readonly parcels: ParcelCarrier;
  private readonly context: Context;
  private readonly sessions: Sessions;
  private readonly logins: Logins;
  private readonly saving: Saving;
  private state: 'running' | 'stopping' | 'halted' = 'running';
  /** What the latest reload did. */
  changed: Changed = UNCHANGED;
  private reloading: Promise<unknown> | undefined;
  /** The part of a reload in which the old world must stand still. */
  private isSwapping = false;
  private reloadAborter: AbortController | undefined;
  private reportedRewriting: Promise<unknown> | undefined;
  private sweepDueMs = 0;

  constructor(private readonly options: CoreOptions) {
    const { persistence, clock, definition, log } = options;
    const logError = errorReporter(log, clock);
    const report: Context['report'] = (where, error) =>
      error instanceof Fenced || error instanceof BrokenInvariant ? this.halt(error) : logError(where, error);
    this.worlds = new WorldList(options.worldName, persistence, clock, report);
    this.timings = new TickTimings(clock);
    const runner = new GameRunner(persistence.world, definition, this.timings, options.listener);
    this.context = { ...options, report, runner, worlds: this.worlds, social: this.startSocial(report) };
    this.parcels = new ParcelCarrier(this.context);
    this.submissions = new Submissions(this.context);
    this.sessions = new Sessions(this.context);
    this.logins = new Logins(this.context, this.sessions, options.guests);
    this.moderation = new Moderation(this.context, this.sessions);
    this.players = new PlayerViews(this.context, this.sessions);
    this.edits = new Edits(this.context, this.sessions);
    this.connections = new Connections(options, (connection, hello) => this.admit(connection, hello));
    this.saving = new Saving(this.context, (message) => this.connections.tellAll(message));
    this.reportRewriting();
  }

  /** A reload replaces it. */
  get game(): Game {
    return this.context.runner.game;
  }

  get social(): SocialService {
    return this.context.social;
  }

  get isPaused(): boolean {
    return this.saving.isPaused;
  }

  get status(): 'running' | 'paused' | 'stopping' | 'halted' {
    return this.state === 'running' && this.isPaused ? 'paused' : this.state;
  }

  async hasAccount(name: string): Promise<boolean> {
    checkText('hasAccount', 'name', name);
    return (await findAccount(this.context.database, foldName(name.trim()))) !== undefined;
  }

  /** Call it once a tick. The world ticks unless it is paused, or a reload is swapping it. */
  beat(): void {
    if (this.state !== 'running') return;
    this.saving.check();
    if (!this.saving.isPaused && !this.isSwapping) this.tick();
    if (this.state !== 'running') return;
    this.worlds.beat();
    if (!this.saving.isPaused) this.parcels.poll();
    const nowMs = this.context.clock.now();
    if (nowMs < this.sweepDueMs) return;
    this.sweepDueMs = nowMs + SWEEP_MS;
    this.connections.sweep();
    this.sessions.sweep();
    this.edits.sweep();
  }

  /** Applies new content or code between two ticks, and says what changed. A rejection changes nothing. `files` are for a recording. */
  async reload(content: BuildOptions, files: ContentFiles = new Map()): Promise<string[]> {
    while (this.reloading) await this.reloading;
    if (this.state !== 'running') throw new Failure(STOPPING);
    const reloaded = this.rebuild(content, files).finally(() => {
      this.reloading = undefined;
      this.isSwapping = false;
      this.reportRewriting();
    });
    this.reloading = reloaded.catch((error) => error instanceof Fenced && this.halt(error));
    return reloaded;
  }

  /** Logs everyone out and saves. It waits for as long as the store is away. */
  async stop(): Promise<void> {
    if (this.state === 'running') this.state = 'stopping';
    this.submissions.close();
    this.sessions.isClosing = true;
    for (const connection of this.connections.all) {
      if (!connection.isWelcomed) connection.close(goodbyeFor(this.game.world, 'restarting'));
    }
    this.reloadAborter?.abort(new Failure(STOPPING));
    await this.reloading;
    if (this.state === 'stopping') await this.logOutAll();
    this.edits.close();
    this.closeAll();
    await this.context.social.close();
  }

  private async logOutAll(): Promise<void> {
    const sessions = this.sessions.all().filter(({ state }) => state !== 'preparing');
    for (const { router } of sessions) router.shut();
    // Requests that were accepted get their turn first, since the logout would refuse them.
    const isWaiting = (session: Session): boolean => session.state === 'playing' && !session.router.isClear();
    for (let ticks = 0; ticks <= this.context.limits.waitingActions && sessions.some(isWaiting); ticks++)
      this.tick();
    for (const session of sessions) session.logOut();
    // Someone who enters in the first of these ticks leaves in the second.
    do this.tick();
    while (this.state === 'stopping' && this.game.world.players.count > 0);
    if (this.state === 'stopping')
      await Promise.all([this.saving.save(), ...sessions.map((session) => session.vacated)]);
  }

  private tick(): void {
    if (this.state === 'halted') return;
    try {
      this.parcels.beforeTick();
      this.submissions.beforeTick();
      this.context.runner.tickedAtMs = this.context.clock.now();
      const departures = this.context.runner.tick();
      this.options.afterSends?.();
      this.timings.lapOf('other');
      const saved = this.saveIfDue(departures);
      this.timings.lapOf('save');
      for (const departure of departures) void this.sessions.seeOff(departure, saved);
      this.timings.end();
    } catch (error) {
      this.halt(error);
    }
  }

  /** A tick that ran a submitted input or an edit is saved at once, as its caller is waiting. */
  private saveIfDue(departures: readonly Departure[]): Promise<boolean> | undefined {
    const { sent, keys } = this.game.world.crossings;
    const [isSending, outcomes] = [sent.length > 0, keys.map(({ outcome }) => outcome)];
    const { editReports } = this.game;
    const isAwaited = outcomes.length + editReports.length > 0;
    const saved = this.saving.afterTick(departures) ?? (isAwaited ? this.saving.save() : undefined);
    if (saved) this.submissions.answer(outcomes, saved);
    if (saved) this.edits.answer(editReports, saved);
    if (saved && isSending) this.parcels.announce(saved);
    return saved;
  }

  private async rebuild(content: BuildOptions, files: ContentFiles): Promise<string[]> {
    const { persistence, runner } = this.context;
    this.reloadAborter = new AbortController();
    const holdTicks = (): void => {
      this.isSwapping = true;
    };
    const { signal } = this.reloadAborter;
    const { conversions, ...changed } = await persistence.reload(content, { holdTicks, signal });
    this.changed = changed;
    const { definition = runner.definition } = content;
    const { listener } = this.options;
    const isRestart = definition !== runner.definition;
    if (!isRestart) listener?.reloaded?.(persistence.world, files, { ...content, conversions });
    try {
      runner.replace(persistence.world, definition);
      for (const session of this.sessions.all()) session.showWorld();
    } catch (error) {
      // The store has gone over to the new world, so there is no going back to the old.
      this.halt(error);
      throw error;
    }
    if (isRestart) {
      listener?.restarted?.(files);
      // The flight recorder starts again from a save, which must come before the new code's first tick.
      void this.saving.save();
    }
    return this.changed.changes;
  }

  private reportRewriting(): void {
    const { persistence, log, report } = this.context;
    if (this.reportedRewriting === persistence.rewritten) return;
    this.reportedRewriting = persistence.rewritten;
    persistence.rewritten.then(
      ({ converted, unfit, isComplete }) => {
        if (isComplete && converted > 0) log.info({ converted }, 'The offline characters are converted.');
        if (unfit > 0)
          log.warn({ unfit }, 'Some offline characters cannot be converted. They are left as they were.');
      },
      (error) => report('converting offline characters', error),
    );
  }

  private admit(connection: Connection, hello: Hello): void {
    if (this.state === 'running' && !this.saving.isPaused) void this.logins.admit(connection, hello);
    else connection.close(tryAgain(hello.entry));
  }

  private halt(error: unknown): void {
    if (this.state === 'halted') return;
    this.state = 'halted';
    this.submissions.close();
    this.edits.close();
    // A broken world must not be saved, which a reload would go on to do.
    this.reloadAborter?.abort(new Failure(STOPPING));
    this.closeAll();
    this.options.onHalt(error);
  }

  private closeAll(): void {
    for (const connection of this.connections.all)
      connection.close(goodbyeFor(this.game.world, 'restarting'));
  }

  private startSocial(report: Context['report']): SocialService {
    const { worldName: world, database, network, limits, clock } = this.options;
    const onError = (error: unknown): void => report('the social service', error);
    return new SocialService({
      world,
      database,
      network,
      limits,
      words: wordsOfRunning(() => this.game.world),
      onError,
      now: () => clock.date(),
      isAccount: async (name) => (await findAccount(database, foldName(name)))?.name,
      onIgnores: (name, foldedNames) =>
        this.sessions.named(name)?.inform({ kind: 'ignores', name, foldedNames }),
      onPrivacy: (name, isHidden, shownTo) =>
        this.sessions.named(name)?.inform({ kind: 'privacy', name, isHidden, shownTo }),
      onBroadcast: (notice) =>
        notice === PARCELS_SENT ? this.parcels.wake() : void this.moderation.hear(notice).catch(onError),
      onCaughtUp: () => this.sessions.refreshAll(),
    });
  }
}
