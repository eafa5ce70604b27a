import { randomInt } from 'node:crypto';
import type { GameDefinition } from '../game/definition/plugin.ts';
import type { SubmitOptions, Submitted } from '../game/parcels/submitted.ts';
import { Failure } from '../problems/failure.ts';
import { describeAddress } from '../store/address.ts';
import { discard } from '../store/image/columns.ts';
import { openStore } from '../store/open-store.ts';
import { openWorld } from '../store/open-world.ts';
import { Fenced, type WorldPersistence } from '../store/persistence.ts';
import { loadArgon2 } from './accounts/secrets.ts';
import { writeAdminEndpoint } from './admin/endpoints.ts';
import { historyRoutes } from './admin/history-route.ts';
import { mapRoutes } from './admin/map/routes.ts';
import { type AllRoutes, openAdminPort } from './admin/port.ts';
import { adminRoutes } from './admin/routes.ts';
import { consoleRoutes } from './admin/web-console/routes.ts';
import { worldRoutes } from './admin/world/routes.ts';
import { Core } from './core.ts';
import { makeStateFolder, STATE_FOLDER, storeOf, worldOf } from './defaults.ts';
import { GatewayPool } from './gateway/gateway-pool.ts';
import { Instruments } from './instruments/instruments.ts';
import { createLog, errorReporter, type Log } from './log.ts';
import { systemClock } from './loop/clock.ts';
import { collectGarbage } from './loop/collector.ts';
import { startTickTimer } from './loop/tick-timer.ts';
import { type Binding, bindingOf, hopUrlOf, networkFor, type ServeOptions, urlOf } from './options.ts';
import { limitsOf } from './process-limits.ts';
import type { ContentFiles, LoadedGame } from './read-content.ts';
import { Recorder } from './recording/recorder.ts';
import { Recorders } from './recording/recorders.ts';
import { LiveContent } from './reload/live-content.ts';
import { logChanges } from './reload/log-changes.ts';
import { Reloader } from './reload/reloader.ts';
import { socketLimitsOf } from './sessions/connections.ts';
import { checkClientFolder } from './site/client-folder.ts';
import { Site } from './site/site.ts';
import { Teardown } from './teardown.ts';
import { telnetBindingOf } from './telnet/binding.ts';
import { openTelnet, type Telnet } from './telnet/open-telnet.ts';
import { listen } from './transport/listen.ts';
import type { Transport } from './transport/transport.ts';

export type { ServeOptions };

export interface Server {
  /** `http://HOST:PORT`. The WebSocket is at /play. */
  readonly url: string;
  readonly port: number;
  /** On loopback. It has /metrics and /health. */
  readonly adminPort: number;
  /** The port for MUD clients, if `telnet` asked for one. */
  readonly telnetPort: number | undefined;
  readonly transport: Transport['name'];
  /** Settles once the server has stopped. It rejects if the world was fenced, broke, or could not be saved. */
  readonly stopped: Promise<void>;
  /**
   * Reads the content files again, and gives warnings and changes. A rejection changes nothing.
   * It needs `force` if it brings a new warning, drops a zone, or disturbs players or their things.
   */
  reload(options?: { readonly force?: boolean }): Promise<string[]>;
  /** As `reload`, and the world goes over to this code too. Nobody is logged out. */
  restart(game: GameDefinition, options?: { readonly force?: boolean }): Promise<string[]>;
  /** Runs `hooks.inputs[name]` in a tick, and resolves once that is saved. A key runs once in the whole store. */
  submit(name: string, values?: object, options?: SubmitOptions): Promise<Submitted>;
  /** Whether anyone, playing or not, has an account of that name, in any case. A guest has none. */
  hasAccount(name: string): Promise<boolean>;
  /** Logs everyone out, saves, and closes all that was opened. It gives `stopped`. */
  stop(): Promise<void>;
}

/** Runs a world, and resolves once players can connect. Without `hungTick`, it leaves the process alone. */
export async function serve(options: ServeOptions): Promise<Server> {
  const assembly = new Assembly(options);
  try {
    return await assembly.start();
  } catch (error) {
    await assembly.stop().catch(() => {});
    throw error;
  }
}

/** Gives a core its I/O: a store, ports, a clock and the game's files. */
class Assembly {
  private readonly log: Log;
  private readonly onError: (where: string, error: unknown) => void;
  private readonly content: LiveContent;
  private readonly site: Site;
  private readonly teardown = new Teardown();
  private readonly stateFolder: string;
  private readonly stopped: Promise<void>;
  private beginStopping: () => void = () => {};
  private gateways: GatewayPool | undefined;
  private telnet: Telnet | undefined;
  private hasStarted = false;
  private haltedBy: unknown;

  constructor(private readonly options: ServeOptions) {
    const { zones, schemas, gameFile: game, rules = {} } = options;
    this.log = options.log ?? createLog(options.logLevel);
    this.onError = errorReporter(this.log, systemClock);
    this.stateFolder = options.stateFolder ?? STATE_FOLDER;
    const limits = limitsOf(options, this.log);
    this.content = new LiveContent({ zones, schemas, game, limits, rules }, options.game ?? {}, this.log);
    const { client: folder, watch: isWatched = false } = options;
    if (folder !== undefined) checkClientFolder(folder, [zones, game, options.store, options.tlsKey]);
    this.site = new Site(
      folder === undefined ? undefined : { folder, isWatched, mostBytes: limits.clientFolderBytes },
    );
    this.stopped = new Promise<void>((resolve) => {
      this.beginStopping = resolve;
    }).then(() => this.closeAll());
  }

  async start(): Promise<Server> {
    const { options, content, site, log, onError } = this;
    const binding = await bindingOf(options);
    const telnetBinding = await telnetBindingOf(options, binding);
    const { game, files, accept } = content.read(true);
    accept();
    collectGarbage();
    site.showArt(game.content, files);
    const { core, persistence, recorders } = await this.openCore(game, files);
    const { slowTick = core.game.world.rules.tickMs, hungTick = 0 } = options;
    await recorders.follow(core, slowTick, hungTick);
    // The flight recorder's first checkpoint.
    await persistence.save();
    const { port, name } = await this.listen(core, binding, game);
    if (telnetBinding) this.telnet = await openTelnet(telnetBinding, core, options.guests, log, onError);
    const telnetPort = this.telnet?.port;
    const instruments = new Instruments(core, persistence, log, slowTick, this.gateways);
    this.teardown.add(() => instruments.close());
    const url = urlOf(binding, port);
    const reloader = new Reloader({ core, content, site, log, onError, code: options.code });
    const submit: Server['submit'] = (...given) => core.submissions.submit(...given);
    const reload: Server['reload'] = async (asked) => (await reloader.reload(asked?.force)).notes;
    const restart: Server['restart'] = async (definition, asked) =>
      (await reloader.restart(asked?.force, definition)).notes;

    await core.worlds.announce(hopUrlOf(options, url, log));
    const guarded = {
      ...adminRoutes(core.moderation, reloader),
      ...worldRoutes(core, worldOf(options)),
      ...historyRoutes(persistence),
      ...mapRoutes(() => core.game.world, site),
      ...instruments.routes,
      ...recorders.routes,
      ...consoleRoutes({
        core,
        reloader,
        slowTick,
        recorders,
        world: worldOf(options),
        code: options.code,
      }),
    };
    const adminPort = await this.openAdmin({ open: instruments.openRoutes, guarded }, { ...binding, port });
    this.teardown.add(
      startTickTimer(
        () => core.game.world.rules.tickMs,
        () => core.beat(),
      ),
    );
    this.teardown.add(() => reloader.close());
    if (options.watch) await reloader.watch();
    this.hasStarted = true;
    const store = describeAddress(storeOf(options)).replace(/^\w+:\/\//, '');
    log.info(
      { world: worldOf(options), port, telnetPort, adminPort, transport: name, store },
      'The world is running.',
    );
    return {
      url,
      port,
      adminPort,
      telnetPort,
      transport: name,
      stopped: this.stopped,
      reload,
      restart,
      submit,
      hasAccount: (asked) => core.hasAccount(asked),
      stop: () => this.stop(),
    };
  }

  stop(): Promise<void> {
    this.beginStopping();
    return this.stopped;
  }

  private async closeAll(): Promise<void> {
    const trouble = await this.teardown.run().catch((error) => error);
    if (this.haltedBy ?? trouble) throw this.haltedBy ?? trouble;
  }

  private async openCore(
    game: LoadedGame,
    files: ContentFiles,
  ): Promise<{ core: Core; persistence: WorldPersistence; recorders: Recorders }> {
    const { options, log, onError } = this;
    const worldName = worldOf(options);
    const hasher = loadArgon2();
    const recorder = options.record === undefined ? undefined : new Recorder(options.record, log);
    this.teardown.add(() => (this.hasStarted ? recorder?.close() : recorder?.discard()));
    const {
      content: { source },
      stateFolder,
    } = this;
    const recorders = new Recorders({ source, files, stateFolder, world: worldName, log, onError, recorder });
    this.teardown.add(() => recorders.close());
    const network = await networkFor(options.redis, log);
    if (options.store === undefined) this.needStateFolder();
    const store = await openStore(storeOf(options));
    this.teardown.add(() => store.close());
    const seed = randomInt(2 ** 32);
    const { force = false } = options;
    const keepsStart = recorder !== undefined;
    const { persistence, start, ...changed } = await openWorld(store, {
      ...game,
      name: worldName,
      seed,
      force,
      onError,
      keepsStart,
      historyMs: options.history,
      onSave: recorders.flight.noteSave,
      onRepair: (what) => log.warn({}, `The store is repaired. ${what}`),
    });
    this.teardown.add(() => persistence.close());
    logChanges(log, changed);

    const onHalt = (error: unknown): void => {
      this.haltedBy = error;
      log.error({ cause: String(error) }, 'The world has stopped, without saving.');
      recorders.halted(!(error instanceof Fenced));
      this.beginStopping();
    };
    const io = {
      persistence,
      database: store.database,
      network,
      clock: systemClock,
      hasher,
      log,
      listener: recorders,
      onHalt,
      afterSends: () => this.gateways?.handOver(),
    };
    const { guests = false, proxy: proxies = 0 } = options;
    collectGarbage();
    const core = new Core({ ...game, ...io, worldName, guests, proxies });
    if (start) await recorder?.start(source, files, start, core.game, force);
    if (start?.image) discard(start.image);
    return { core, persistence, recorders };
  }

  private async listen(core: Core, binding: Binding, { limits }: LoadedGame): Promise<Transport> {
    let transport: Transport | undefined;
    // The core closes first, so that its goodbyes have sockets to go by.
    this.teardown.add(() => (this.gateways ?? transport)?.stop());
    this.teardown.add(() => this.telnet?.stop());
    this.teardown.add(() => core.stop());
    const { connections } = core;
    const { gateways = 0, proxy: proxies = 0 } = this.options;
    const get = (path: string) => this.site.get(path);
    const failed = (error: unknown): void => this.onError('a socket', error);
    if (gateways > 0) {
      this.gateways = new GatewayPool(gateways, { connections, get, failed, log: this.log });
      return this.gateways.start({ binding, limits, proxies });
    }
    transport = await listen({
      ...binding,
      log: this.log,
      limits: socketLimitsOf(limits),
      refuse: (peer) => connections.refuse(peer),
      open: (socket) => connections.open(socket),
      get,
      failed,
    });
    return transport;
  }

  private async openAdmin(routes: AllRoutes, { host, port }: Binding): Promise<number> {
    const failed = (error: unknown): void => this.onError('an admin request', error);
    const {
      port: adminPort,
      token,
      close,
    } = await openAdminPort(this.options.adminPort ?? 0, routes, failed);
    this.teardown.add(close);
    const endpoint = { pid: process.pid, world: worldOf(this.options), host, port, adminPort, token };
    try {
      this.teardown.add(writeAdminEndpoint(this.stateFolder, endpoint));
    } catch (error) {
      this.log.warn({ cause: String(error) }, 'The admin token cannot be written, so "admin" will not work.');
    }
    return adminPort;
  }

  private needStateFolder(): void {
    try {
      makeStateFolder(this.stateFolder);
    } catch (error) {
      throw new Failure(`Cannot make a folder for the store: ${(error as Error).message}. Give --store.`);
    }
  }
}
