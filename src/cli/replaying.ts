import { writeSync } from 'node:fs';
import { counted } from '../problems/counted.ts';
import { terminalSafe, terminalSafeLines } from '../problems/format-problem.ts';
import type { Outcome, ReplayOptions } from '../server/recording/replay.ts';
import { DEFAULT_HUNG_TICK_MS, Watchdog } from '../server/watchdog/watchdog.ts';
import { loadDefinition, locateGame } from './load-game.ts';
import type { Settings } from './settings.ts';

/** Prints the first exception from each place in a game's code. */
export function firstErrors(): ReplayOptions['onError'] {
  const seen = new Set<string>();
  return (where, error) => {
    if (!seen.has(where)) console.error(terminalSafe(`${where} threw: ${error}`));
    seen.add(where);
  };
}

function printHang(tick: number, stack: string): void {
  writeSync(process.stderr.fd, terminalSafeLines(`Tick ${tick} has hung.\n${stack}\n`));
}

export async function replayOptions(settings: Settings): Promise<ReplayOptions> {
  const definition = await loadDefinition(locateGame({ ...settings, zones: undefined, schemas: undefined }));
  const { limits, hungTick = DEFAULT_HUNG_TICK_MS } = settings;
  const listener = hungTick === 0 ? undefined : await Watchdog.start(hungTick, printHang);
  return { definition, limits, onError: firstErrors(), listener };
}

export function describeOtherSystems({ otherSystems }: Outcome): string {
  return `Only one of the two runs has these systems: ${otherSystems.join(', ')}. Give the same code with --game.`;
}

export function describeOutcome(outcome: Outcome): string[] {
  const { ticks, hash, matches, complete, checkedTo, divergedBy, otherSystems } = outcome;
  const replayed = `Replayed ${counted(ticks, 'tick')} to the hash ${hash}.`;
  if (matches && complete) return [`${replayed} It matches.`];
  if (matches)
    return [
      `${replayed} The recording was not closed, and matches up to its last hash, at tick ${checkedTo}.`,
    ];
  if (divergedBy === null)
    return [`${replayed} The recording ends before its first hash, so nothing was checked.`];
  return [
    `${replayed} It does not match: the hashes agree up to tick ${checkedTo}, and differ at tick ${divergedBy}.`,
    otherSystems.length > 0
      ? describeOtherSystems(outcome)
      : 'A replay needs the same build and the same --game, whose code must read no clock, file or Math.random.',
  ];
}
