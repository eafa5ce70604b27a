import type { Command } from 'commander';
import { BrokenInvariant, Failure } from '../../problems/failure.ts';
import { storeOf, worldOf } from '../../server/defaults.ts';
import { createLog, errorReporter, type Log } from '../../server/log.ts';
import { systemClock } from '../../server/loop/clock.ts';
import { keepTickGarbageYoung } from '../../server/loop/collector.ts';
import { serve } from '../../server/serve.ts';
import { DEFAULT_HUNG_TICK_MS } from '../../server/watchdog/watchdog.ts';
import { addGameOptions, locateGame } from '../load-game.ts';
import { LiveCode } from '../restart/live-code.ts';
import { addSettings, type Settings, settingsOf } from '../settings.ts';

/** The last comes when the terminal is closed. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

const HELP = `
Each setting can also be a variable, such as TICKWRIGHT_PORT, or a key in ./tickwright.yaml.
--force is only a flag, and holds for this start alone: edits under --watch are never forced.
Ctrl-C saves the world and stops.

Examples:
  tickwright serve --guests --watch
  tickwright serve --guests --telnet 4000
  tickwright serve --host 0.0.0.0 --port 443 --tls-cert chain.pem --tls-key key.pem
  tickwright serve --world north --store postgres://db/game --redis redis://cache`;

export function addTo(program: Command): void {
  const command = addGameOptions(program.command('serve').description('Run a world.'));
  addSettings(command, 'host', 'port', 'tick', 'store', 'guests', 'watch', 'world', 'redis', 'publicUrl');
  addSettings(
    command,
    'tlsCert',
    'tlsKey',
    'proxy',
    'transport',
    'gateways',
    'compress',
    'client',
    'telnet',
    'telnetHost',
    'telnetSecurity',
    'adminPort',
    'record',
    'slowTick',
    'hungTick',
    'history',
    'logLevel',
  );
  // No variable or key sets it: left on in a deployment, it would let every later mistake through.
  command.option('--force', 'start even if that drops a zone, or disturbs players or their things');
  command.addHelpText('after', HELP).action(({ force }) => run(settingsOf(command), force));
}

async function run(settings: Settings, force?: boolean): Promise<void> {
  const source = locateGame(settings);
  const log = createLog(settings.logLevel);
  outliveRejections(log);
  const code = new LiveCode({ source, store: storeOf(settings), world: worldOf(settings) });
  const { definition: game, accept } = await code.loadUnrehearsed();
  accept();
  const server = await serve({
    hungTick: DEFAULT_HUNG_TICK_MS,
    ...settings,
    ...source,
    game,
    gameFile: source.game,
    code,
    log,
    force,
  });
  keepTickGarbageYoung();
  // Not `once`: npm passes on a Ctrl-C that the terminal has already sent, and the second must not cut the save short.
  for (const signal of STOP_SIGNALS) process.on(signal, () => void server.stop().catch(() => {}));
  console.log(`Tickwright is at ${server.url} (transport: ${server.transport})`);

  try {
    await server.stopped;
  } catch (error) {
    console.error(error instanceof Failure ? error.message : error);
    process.exitCode = 1;
  }
  // A game's own timers, or a store that never answered, would keep the process alive.
  process.exit();
}

/** A game's hook may start a `fetch` and not wait for it. Left to Node, its failure would end the world unsaved. */
function outliveRejections(log: Log): void {
  const report = errorReporter(log, systemClock);
  process.on('unhandledRejection', (error) => {
    if (error instanceof BrokenInvariant) throw error;
    report('a promise that nothing waited for', error);
  });
}
