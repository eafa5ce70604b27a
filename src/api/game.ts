import type { GameDefinition } from '../game/definition.ts';
import type { ServeOptions, Server } from '../server/serve.ts';
import { checkObject, checkText } from './arguments.ts';

/** Gives the default export of `game.ts`. Its parts are checked against the content as the game is loaded. */
export function defineGame(definition: GameDefinition): GameDefinition {
  checkObject('defineGame', 'definition', definition);
  return definition;
}

/** Runs a world. The server is loaded only now, so that a game's tests and checks do without its native modules. */
export async function serve(options: ServeOptions): Promise<Server> {
  checkObject('serve', 'options', options);
  checkText('serve', 'options.zones', options.zones);
  if (options.game !== undefined) checkObject('serve', 'options.game', options.game);
  const server = await import('../server/serve.ts');
  return server.serve(options);
}
