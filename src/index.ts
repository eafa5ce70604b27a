// tickwright: the core's API, and beside it the server and the names that the standard plugins have always had here.

import { checkObject, checkText } from './api/checks/arguments.ts';
import { standardPlugins } from './plugins/index.ts';
import type { ServeOptions, Server } from './server/serve.ts';
import { coreTypes } from './types/index.ts';
import type { ObjectType } from './world/methods/methods.ts';

export * from './core.ts';
export type { SubmitOptions, Submitted } from './game/parcels/submitted.ts';
export {
  heal,
  hurt,
  isUnpaid,
  isWalking,
  keepAwake,
  refuseUnpaid,
  stopWalking,
  walkTo,
} from './plugins/index.ts';
export type { ServeOptions, Server };

// biome-ignore format: one line for the core's, and one for the plugins'
type TypeName =
  | 'book' | 'sign' | 'container' | 'weapon' | 'armour'
  | 'potion' | 'food' | 'key' | 'gate' | 'door' | 'teleporter' | 'button' | 'shop' | 'mat';

/** The types of the core and the standard plugins, by name. */
export const objectTypes = Object.fromEntries(
  [...coreTypes, ...standardPlugins.flatMap(({ types = [] }) => types)].map((type) => [type.name, type]),
) as Readonly<Record<TypeName, ObjectType>>;

/** Runs a world. The server is loaded only now, so that a game's tests and checks do without its native modules. */
export async function serve(options: ServeOptions): Promise<Server> {
  checkObject('serve', 'options', options);
  checkText('serve', 'options.zones', options.zones);
  if (options.game !== undefined) checkObject('serve', 'options.game', options.game);
  const server = await import('./server/serve.ts');
  return server.serve(options);
}
