// What a recording from start-up and a dump of the flight recorder both say of a run.
import type { Game } from '../../game/game.ts';
import type { Input } from '../../game/inputs.ts';
import type { CoreWorld } from '../../world/world.ts';
import type { ReloadTerms } from '../loop/run-listener.ts';
import type { GameSource } from '../read-content.ts';
import { encodeEntry, encodeInputs, type Start } from './entries.ts';
import { checkpointOf } from './hash.ts';

const INPUTS_IN_AN_ENTRY = 100;

export function settingsOf(
  { zones, schemas, limits, rules }: GameSource,
  { schedule }: Game,
): Pick<Start, 'zones' | 'schemas' | 'limits' | 'rules' | 'systems'> {
  return { zones, schemas, limits: { ...limits }, rules, systems: schedule.map(({ name }) => name) };
}

/** For the tick that is about to run. */
export function tickFrames(world: CoreWorld, inputs: readonly Input[]): Buffer[] {
  const frames: Buffer[] = [];
  for (let first = 0; first < inputs.length; first += INPUTS_IN_AN_ENTRY)
    frames.push(encodeInputs(inputs.slice(first, first + INPUTS_IN_AN_ENTRY)));
  frames.push(encodeEntry({ kind: 'tick', tick: world.tick + 1 }));
  return frames;
}

export function hashFrame(world: CoreWorld, turn: number): Buffer {
  return encodeEntry({ kind: 'checkpoint', turn, hash: checkpointOf(world, turn) });
}

export function reloadFrame({ force = false, clearsRetired = false, conversions }: ReloadTerms): Buffer {
  return encodeEntry({ kind: 'reload', force, clearsRetired, conversions });
}
