import type { Departure } from '../../game/inputs.ts';
import type { Hasher } from '../../server/accounts/secrets.ts';
import { Core } from '../../server/core.ts';
import type { Log } from '../../server/log.ts';
import type { LoadedGame } from '../../server/read-content.ts';
import { LocalNetwork } from '../../social/network.ts';
import { openWorld } from '../../store/open-world.ts';
import type { PersistenceOptions, WorldPersistence } from '../../store/persistence.ts';
import { storeOn } from '../../store/sql/sql-store.ts';
import type { CoreWorld } from '../../world/world.ts';
import { type Disk, INJECTED } from './disk.ts';
import type { SteppedClock } from './stepped-clock.ts';

export const WORLD_NAME = 'main';

/** Argon2 runs on other threads, whose timing would differ from run to run. */
const plainHasher: Hasher = {
  hash: async (password) => password,
  verify: async (hashed, password) => hashed === password,
};

export interface ServerContext {
  readonly game: LoadedGame;
  readonly seed: number;
  readonly clock: SteppedClock;
  violate(what: string): void;
  afterTick(world: CoreWorld, departures: readonly Departure[]): void;
}

export function describeError(error: unknown): string {
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}

function isInjected(error: unknown): boolean {
  return String(error).includes(INJECTED);
}

/** Any error counts, but for the injected ones and the pauses that they cause. */
function strictLog(violate: ServerContext['violate']): Log {
  const ignore = (): void => {};
  const error = ({ where, err, cause }: Record<string, unknown>, message: string): void => {
    if (isInjected(err ?? cause) || String(cause).includes('limits.saveMs')) return;
    violate(
      `The server logged an error${where ? ` in ${where}` : ''}: ${describeError(err ?? cause ?? message)}`,
    );
  };
  return { debug: ignore, info: ignore, warn: ignore, error: error as Log['error'] };
}

/** The real server, from one start to its stop or crash. */
export class ServerProcess {
  readonly core: Core;

  private constructor(
    private readonly around: ServerContext,
    readonly disk: Disk,
    private readonly persistence: WorldPersistence,
    private readonly options: PersistenceOptions,
  ) {
    // This call follows every tick, even those that the server runs by itself as it stops.
    const noteDepartures = persistence.noteDepartures.bind(persistence);
    persistence.noteDepartures = (departures) => {
      noteDepartures(departures);
      around.afterTick(persistence.world, departures);
    };
    this.core = new Core({
      ...around.game,
      worldName: WORLD_NAME,
      guests: true,
      proxies: 0,
      persistence,
      database: storeOn(disk).database,
      network: new LocalNetwork(),
      clock: around.clock,
      hasher: plainHasher,
      log: strictLog(around.violate),
      onHalt: (error) => around.violate(`The world halted: ${describeError(error)}`),
    });
  }

  static async start(around: ServerContext, disk: Disk): Promise<ServerProcess> {
    const { game, seed, clock, violate } = around;
    const onError = (name: string, error: unknown): void =>
      violate(`The game's ${name} threw: ${describeError(error)}`);
    const options = { ...game, name: WORLD_NAME, seed, onError, now: clock.now, wait: clock.wait };
    const { persistence } = await openWorld(storeOn(disk), options);
    const server = new ServerProcess(around, disk, persistence, options);
    await server.core.worlds.announce('ws://simulated/play');
    return server;
  }

  /** With the same content, so nothing should change. */
  reload(): void {
    this.core.reload(this.options).then(
      (changes) => {
        for (const change of changes) this.around.violate(`Reloading the same content did this: ${change}`);
      },
      (error) => {
        if (!isInjected(error)) this.around.violate(`A reload failed: ${describeError(error)}`);
      },
    );
  }

  async stop(): Promise<void> {
    this.disk.mend();
    await this.core.stop();
    await this.persistence.close();
  }

  kill(): void {
    this.disk.writesToLive = 0;
    for (const { socket } of this.core.connections.all) socket.terminate();
    void this.core.social.close();
  }
}
