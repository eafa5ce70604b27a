export { type Scenario, type ScenarioOptions, type Spot, scenario } from './scenario.ts';
export type { TestPlayer } from './test-player.ts';
