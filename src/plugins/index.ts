// tickwright/plugins: the rules that ship with the engine. docs/plugins.md describes them.
import type { Plugin } from '../core.ts';
import './generated.ts';
import { banks } from './banks/index.ts';
import { combat } from './combat/index.ts';
import { consumables } from './consumables/index.ts';
import { dialogue } from './dialogue/index.ts';
import { doors } from './doors/index.ts';
import { health } from './health/index.ts';
import { mechanisms } from './mechanisms/index.ts';
import { npcs } from './npcs/index.ts';
import { parties } from './parties/index.ts';
import { shops } from './shops/index.ts';
import { trade } from './trade/index.ts';

export * from './banks/index.ts';
export * from './combat/index.ts';
export * from './consumables/index.ts';
export * from './dialogue/index.ts';
export * from './doors/index.ts';
export * from './health/index.ts';
export * from './mechanisms/index.ts';
export * from './npcs/index.ts';
export * from './parties/index.ts';
export * from './shops/index.ts';
export * from './trade/index.ts';

/** What a game has unless it lists its own. */
export const standardPlugins: readonly Plugin[] = [
  health,
  combat,
  npcs,
  consumables,
  doors,
  mechanisms,
  dialogue,
  shops,
  banks,
  trade,
  parties,
];
