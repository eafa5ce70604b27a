import type { GameDefinition } from '../game/plugins/plugin.ts';
import { checkObject } from './arguments.ts';

/** Gives the default export of `game.ts`. Its parts are checked against the content as the game is loaded. */
export function defineGame(definition: GameDefinition): GameDefinition {
  checkObject('defineGame', 'definition', definition);
  return definition;
}
