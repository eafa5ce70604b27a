import { defaultLimits, type Limits } from '../../problems/limits.ts';
import type { Rules } from '../../world/rules.ts';
import { type ContentOptions, contentFor } from '../scenario-content.ts';
import type { SimulationReport } from './report.ts';

export const MOST_WORLDS = 16;
/** Two worlds are the fewest that a player can hop between, and leave the players enough company. */
export const defaultPlan = { seed: 1, ticks: 2000, players: 6, worlds: 2 };

export interface SimulationOptions extends ContentOptions, Partial<typeof defaultPlan> {
  readonly rules?: Partial<Rules>;
  readonly limits?: Partial<Limits>;
}

/** Plays a game with seeded players and faults, on the real server and store. What went wrong is in `violations`. */
export async function simulate(options: SimulationOptions = {}): Promise<SimulationReport> {
  const { seed = defaultPlan.seed, ticks = defaultPlan.ticks } = options;
  const { players = defaultPlan.players, worlds = defaultPlan.worlds } = options;
  for (const [name, value] of Object.entries({ seed, ticks, players, worlds })) {
    const least = name === 'seed' ? 0 : 1;
    if (!Number.isSafeInteger(value) || value < least)
      throw new RangeError(`${name} is a whole number of ${least} or more, not ${value}.`);
  }
  if (worlds > MOST_WORLDS) throw new RangeError(`worlds is at most ${MOST_WORLDS}, not ${worlds}.`);
  const limits = { ...defaultLimits, ...options.limits };
  const content = contentFor(options, limits);
  // Only now, so that a test which wants just a scenario loads neither the server nor SQLite.
  const { runSimulation } = await import('./simulation.ts');
  const game = { content, definition: options.game ?? {}, limits, rules: options.rules ?? {} };
  return runSimulation(game, { seed, ticks, players, worlds });
}
