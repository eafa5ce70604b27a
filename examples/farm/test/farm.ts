import { fileURLToPath } from 'node:url';
import { type Scenario, type ScenarioOptions, scenario } from 'tickwright/testing';
import game from '../game.ts';

const beside = (name: string): string => fileURLToPath(new URL(`../${name}`, import.meta.url));

export function farm(options: ScenarioOptions = {}): Scenario {
  return scenario({ zones: beside('zones'), schemas: beside('schemas'), game, ...options });
}
