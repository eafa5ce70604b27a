import { fileURLToPath } from 'node:url';
import { type Scenario, type ScenarioOptions, scenario, type TestPlayer } from 'tickwright/testing';
import game from '../game.ts';

const beside = (name: string): string => fileURLToPath(new URL(`../${name}`, import.meta.url));

export const content = { zones: beside('zones'), schemas: beside('schemas'), game };

export function dungeon(options: ScenarioOptions = {}): Scenario {
  return scenario({ ...content, ...options });
}

/** The cells of a table in the player's window. */
export function tableOf(player: TestPlayer, key: string): (readonly string[])[] {
  const table = player.widget(key);
  return table?.type === 'table' ? table.rows.map(({ cells }) => cells) : [];
}
