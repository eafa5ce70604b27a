import type { Content } from '../../content/content.ts';
import type { Departure } from '../../game/inputs.ts';
import type { Hasher } from '../../server/accounts/secrets.ts';
import { Core } from '../../server/core.ts';
import type { Log } from '../../server/log.ts';
import type { LoadedGame } from '../../server/read-content.ts';
import { LocalNetwork } from '../../social/network.ts';
import { openWorld } from '../../store/open-world.ts';
import { Fenced, type PersistenceOptions, type WorldPersistence } from '../../store/persistence.ts';
import type { Store } from '../../store/store.ts';
import type { CoreWorld } from '../../world/world.ts';
import { SocketCheck } from './checks/socket-check.ts';
import { type Disk, INJECTED } from './disk.ts';
import { FakeSocket } from './fake-socket.ts';
import { SimulatedGateway } from './simulated-gateway.ts';
import type { SteppedClock } from './stepped-clock.ts';

/** Argon2 runs on other threads, whose timing would differ from run to run. */
const plainHasher: Hasher = {
  hash: async (password) => password,
  verify: async (hashed, password) => hashed === password,
};

export interface ServerContext {
  readonly game: LoadedGame;
  readonly clock: SteppedClock;
  violate(what: string): void;
  readonly networks: Set<LocalNetwork>;
  afterTick(server: ServerProcess, departures: readonly Departure[]): void;
}

/** What one process is started with. */
interface Launch {
  readonly name: string;
  readonly url: string;
  readonly seed: number;
  readonly content: Content;
  readonly disk: Disk;
  readonly store: Store;
  readonly gatewayCount: number;
}

export function describeError(error: unknown): string {
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}

export function isInjected(error: unknown): boolean {
  return String(error).includes(INJECTED);
}

/** Any error counts, but for the injected ones and the pauses that they cause. */
function strictLog(violate: ServerContext['violate']): Log {
  const ignore = (): void => {};
  const error = ({ where, err, cause }: Record<string, unknown>, message: string): void => {
    if (isInjected(err ?? cause) || String(cause).includes('limits.saveMs')) return;
    // A fenced world is about to halt, and it is then checked that it had cause to.
    if (err instanceof Fenced || String(cause).includes('has been fenced')) return;
    violate(
      `The server logged an error${where ? ` in ${where}` : ''}: ${describeError(err ?? cause ?? message)}`,
    );
  };
  return { debug: ignore, info: ignore, warn: ignore, error: error as Log['error'] };
}

/** The real server, from one start to its stop or crash. */
export class ServerProcess {
  readonly core: Core;
  readonly name: string;
  readonly disk: Disk;
  /** The world, if it ticked in the last beat. */
  ticked: CoreWorld | undefined;
  /** Why it stopped itself, if the store refused its lease. */
  fencedBy: Fenced | undefined;
  /** Until then it hears no other world, and none hears it. */
  cutOffUntilMs = 0;
  private readonly network: LocalNetwork;
  private readonly pulseSocial: () => void;
  private readonly gateways: SimulatedGateway[];
  private readonly socketCheck: SocketCheck;
  private socketCount = 0;
  private endFreeze = (): void => {};

  private constructor(
    private readonly around: ServerContext,
    { name, disk, store, gatewayCount }: Launch,
    /** Of its lease. */
    readonly epoch: number,
    private readonly persistence: WorldPersistence,
    private options: PersistenceOptions,
  ) {
    this.name = name;
    this.disk = disk;
    this.network = new LocalNetwork(around.networks);
    // This call follows every tick, even those that the server runs by itself as it stops.
    const noteDepartures = persistence.noteDepartures.bind(persistence);
    persistence.noteDepartures = (departures) => {
      noteDepartures(departures);
      this.ticked = persistence.world;
      around.afterTick(this, departures);
    };
    this.core = new Core({
      ...around.game,
      worldName: name,
      guests: true,
      proxies: 0,
      persistence,
      database: store.database,
      network: this.network,
      clock: around.clock,
      hasher: plainHasher,
      log: strictLog(around.violate),
      afterSends: () => {
        for (const gateway of this.gateways) gateway.handOver();
      },
      onHalt: (error) => {
        if (error instanceof Fenced) this.fencedBy = error;
        else around.violate(`The world halted: ${describeError(error)}`);
      },
    });
    this.socketCheck = new SocketCheck(this.core, around.violate);
    this.gateways = Array.from({ length: gatewayCount }, () => this.startGateway());
    // The service's own timer runs on real time, so it is left with nothing to call.
    const { social } = this.core;
    this.pulseSocial = social.pulse.bind(social);
    social.pulse = () => {};
  }

  static async start(around: ServerContext, launch: Launch): Promise<ServerProcess> {
    const { game, clock, violate } = around;
    const { name, seed, content, store } = launch;
    const onError = (part: string, error: unknown): void =>
      violate(`The game's ${part} threw: ${describeError(error)}`);
    // Forced, since taking back an edit takes its pebbles from the players.
    const options = { ...game, content, name, seed, onError, force: true, now: clock.now, wait: clock.wait };
    const { persistence } = await openWorld(store, options);
    const server = new ServerProcess(
      around,
      launch,
      (await store.statusOf(name)).epoch,
      persistence,
      options,
    );
    await server.core.worlds.announce(launch.url);
    return server;
  }

  /** During a reload, this is the new world from the moment that it is built. */
  get world(): CoreWorld {
    return this.persistence.world;
  }

  get isFrozen(): boolean {
    return this.disk.thawed !== undefined;
  }

  /** Gateways are processes of their own, and go on while their world is frozen. */
  get readsSockets(): boolean {
    return !this.isFrozen || this.gateways.length > 0;
  }

  /** Each socket has a loopback address of its own, by which its connection is found. */
  connect(onFarewell: (reason: string) => void): FakeSocket {
    const { gateways, core, socketCheck } = this;
    const count = ++this.socketCount;
    const address = [127, count >> 16, count >> 8, count].map((part) => part & 0xff).join('.');
    const socket: FakeSocket = new FakeSocket({ address, forwardedFor: undefined }, (reason) => {
      // A logout that the store fails also ends in `restarting`, so that the client comes back.
      const sinceFailureMs = this.around.clock.now() - this.disk.failedAtMs;
      if (sinceFailureMs > 2 * this.world.rules.tickMs) socketCheck.noteFarewell(socket, reason);
      onFarewell(reason);
    });
    socketCheck.add(socket);
    if (gateways.length > 0) {
      void gateways[count % gateways.length].accept(socket);
    } else {
      const connection = core.connections.open(socket);
      socket.open(connection, connection);
    }
    return socket;
  }

  /** Gives whether there was one. Another takes its place at once. */
  killGateway(): boolean {
    const gateway = this.gateways.shift();
    gateway?.kill();
    return gateway !== undefined && this.gateways.push(this.startGateway()) > 0;
  }

  beat(): void {
    this.ticked = undefined;
    this.network.reachable = !this.isFrozen && this.around.clock.now() >= this.cutOffUntilMs;
    for (const gateway of this.gateways) gateway.beat();
    if (this.isFrozen) return;
    this.pulseSocial();
    this.core.beat();
    if (this.ticked) this.socketCheck.afterTick();
  }

  /** As by `SIGSTOP`, or a virtual machine that is being moved. */
  freeze(): void {
    this.disk.thawed = new Promise((resolve) => {
      this.endFreeze = resolve;
    });
  }

  thaw(): void {
    this.disk.thawed = undefined;
    this.endFreeze();
  }

  /** Says what changed, or nothing if an injected fault stopped it. */
  async reload(content: Content): Promise<string[]> {
    return this.core.reload({ ...this.options, content }).catch((error) => {
      if (
        !isInjected(error) &&
        !(error instanceof Fenced) &&
        this.core.status !== 'stopping' &&
        !this.fencedBy
      )
        this.around.violate(`A reload failed: ${describeError(error)}`);
      return [];
    });
  }

  /** As `admin restart` does once it has loaded the game's code again. */
  restartCode(content: Content): Promise<string[]> {
    this.options = { ...this.options, definition: { ...this.options.definition } };
    return this.reload(content);
  }

  async stop(): Promise<void> {
    this.thaw();
    this.disk.mend();
    await this.core.stop();
    for (const gateway of this.gateways) gateway.handOver();
    await this.persistence.close();
  }

  cutSockets(): void {
    for (const { socket } of this.core.connections.local) socket.terminate();
    for (const gateway of this.gateways) gateway.kill();
  }

  kill(): void {
    this.disk.writesToLive = 0;
    this.ticked = undefined;
    this.network.reachable = false;
    this.cutSockets();
    void this.core.social.close();
  }

  private startGateway(): SimulatedGateway {
    const { clock, game, violate } = this.around;
    return new SimulatedGateway({
      clock,
      limits: game.limits,
      connections: this.core.connections,
      isFrozen: () => this.isFrozen,
      failed: (error) => violate(`A gateway failed: ${describeError(error)}`),
    });
  }
}
