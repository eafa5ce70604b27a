import type { Content } from '../../content/content.ts';
import type { Random } from '../../ecs/random.ts';
import type { Connection } from '../../store/sql/connection.ts';
import type { CoreWorld } from '../../world/world.ts';
import { findLosses } from './checks/rebuild-check.ts';
import type { StoreCheck } from './checks/store-check.ts';
import { Disk } from './disk.ts';
import { describeError, type ServerContext, ServerProcess } from './server-process.ts';
import { watchedStore } from './watched-store.ts';

/** Several leases long. */
const MOST_MS_TO_START_OR_STOP = 60_000;
const MOST_MS_TO_NOTICE_FENCING = 30_000;
/** Each start has one of these, so that both ways to a socket are tried. */
const GATEWAY_COUNTS = [0, 2];

export interface HostContext extends ServerContext {
  readonly random: Random;
  readonly store: Connection;
  readonly storeCheck: StoreCheck;
  /** The game's content, and edited copies of it. */
  readonly versions: readonly Content[];
  noteCrash(): void;
  noteFencing(): void;
}

/** Keeps one world running, as a service manager does. The other worlds play on while it starts or stops. */
export class Host {
  readonly url: string;
  server: ServerProcess | undefined;
  /** A frozen process that another has been started in place of. It wakes once that one runs. */
  private replaced: { readonly server: ServerProcess; wokenMs?: number } | undefined;
  private task: { readonly what: string; readonly sinceMs: number; readonly done: Promise<void> } | undefined;
  private content: Content;
  private isEdited = false;
  private thawMs = 0;

  constructor(
    private readonly context: HostContext,
    readonly name: string,
    private readonly seed: number,
  ) {
    this.url = `ws://simulated/${name}`;
    this.content = context.game.content;
  }

  /** It takes sockets, and faults. */
  get isUp(): boolean {
    return this.server !== undefined && !this.server.isFrozen && !this.task;
  }

  beat(): void {
    this.server?.beat();
    this.replaced?.server.beat();
  }

  /** After each tick: starts a world that has died or was fenced, and wakes one that is frozen. */
  async tend(): Promise<void> {
    const { server, task, context } = this;
    const nowMs = context.clock.now();
    await this.tendReplaced(nowMs);
    if (task && nowMs - task.sinceMs > MOST_MS_TO_START_OR_STOP) context.violate(`${task.what} never ended.`);
    if (task || !server) return;
    if (server.isFrozen && nowMs >= this.thawMs) server.thaw();
    if (!server.disk.isDead && !server.fencedBy) return;
    if (!server.fencedBy) context.noteCrash();
    await this.bury(server);
    this.begin('Starting', this.start());
  }

  /** `stopped` is the world as a clean stop left it. */
  async start(stopped?: CoreWorld): Promise<void> {
    const { context, name, url, seed, content } = this;
    const { storeCheck } = context;
    const disk = new Disk(context.store, context.clock, context.random, () => storeCheck.noteCommit());
    let server: ServerProcess | undefined;
    let running = stopped;
    const gatewayCount = context.random.pick(GATEWAY_COUNTS);
    const noteBuilt = (what: string, { world }: ServerProcess): void => {
      if (world === running) return;
      for (const loss of running ? findLosses(running, world) : []) context.violate(`${what} ${loss}`);
      running = world;
      context.afterTick(server as ServerProcess, []);
    };
    const store = watchedStore(disk, storeCheck, () => server && noteBuilt('A reload', server));
    server = await ServerProcess.start(context, { name, url, seed, content, disk, store, gatewayCount });
    noteBuilt('A restart', server);
    this.server = server;
  }

  /** Ends the run. */
  async stop(): Promise<void> {
    await this.task?.done;
    if (this.server) await this.stopServer(this.server);
  }

  kill(): void {
    this.server?.kill();
    this.replaced?.server.kill();
  }

  restart(): void {
    const stopped = this.stopServer(this.server as ServerProcess);
    this.begin(
      'Restarting',
      stopped.then((world) => this.start(world)),
    );
  }

  reload(how: 'reload' | 'restartCode'): void {
    const { server, content, isEdited } = this;
    void server?.[how](content).then((changes) => {
      // After an edit, offline characters and parcels may still have been saved with other content.
      for (const change of isEdited ? [] : changes)
        this.context.violate(`Reloading the same content did this: ${change}`);
    });
  }

  edit(): void {
    const { random, versions } = this.context;
    this.content = random.pick(versions.filter((version) => version !== this.content));
    this.isEdited = true;
    void this.server?.reload(this.content);
  }

  freeze(forMs: number): void {
    this.thawMs = this.context.clock.now() + forMs;
    this.server?.freeze();
  }

  replace(): boolean {
    const { server } = this;
    if (!server || this.replaced) return false;
    server.freeze();
    server.cutSockets();
    this.replaced = { server };
    this.server = undefined;
    const checked = this.context.storeCheck.checkStore(server);
    this.begin(
      'Starting',
      checked.then(() => this.start()),
    );
    return true;
  }

  private async tendReplaced(nowMs: number): Promise<void> {
    const { replaced } = this;
    if (!replaced || (replaced.wokenMs === undefined && !this.server)) return;
    const { server } = replaced;
    replaced.wokenMs ??= nowMs;
    server.thaw();
    if (server.fencedBy || server.disk.isDead) {
      await this.end(server);
      this.replaced = undefined;
    } else if (nowMs - replaced.wokenMs > MOST_MS_TO_NOTICE_FENCING) {
      this.context.violate(`The world ${this.name} runs on two servers.`);
    }
  }

  private begin(what: string, work: Promise<void>): void {
    const done = work
      .catch((error) => this.context.violate(describeError(error)))
      .then(() => {
        this.task = undefined;
      });
    this.task = { what: `${what} the world ${this.name}`, sinceMs: this.context.clock.now(), done };
  }

  /** Gives the world, if all of it was saved. */
  private async stopServer(server: ServerProcess): Promise<CoreWorld | undefined> {
    const isDead = server.disk.isDead;
    if (!isDead) await server.stop();
    await this.bury(server);
    return isDead || server.fencedBy ? undefined : server.world;
  }

  private async bury(server: ServerProcess): Promise<void> {
    this.server = undefined;
    await this.end(server);
    await this.context.storeCheck.checkStore(server);
  }

  private async end(server: ServerProcess): Promise<void> {
    const { context } = this;
    server.kill();
    if (!server.fencedBy) return;
    if (await context.storeCheck.isFenced(server)) context.noteFencing();
    else context.violate(`The world halted, though it had its lease: ${describeError(server.fencedBy)}`);
  }
}
