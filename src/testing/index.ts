export { type Scenario, type ScenarioOptions, type Spot, scenario } from './scenario.ts';
export type { SimulationReport } from './simulator/report.ts';
export { type SimulationOptions, simulate } from './simulator/simulate.ts';
export type { TestPlayer } from './test-player.ts';
