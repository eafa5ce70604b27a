// The public API. docs/api.md describes all of it.

import type { ServeOptions, Server } from './server/serve.ts';

export { type Entity, NONE } from './ecs/columns.ts';
export type { Component, Managed } from './ecs/component.ts';
export type { Components, Events, Requests } from './ecs/generated.ts';
export {
  defineGame,
  type GameDefinition,
  type Identity,
  type StoredThing,
  type System,
} from './game/definition.ts';
export { become } from './things/become.ts';
export { equipmentOf, useOf } from './things/body.ts';
export { attachMethods, callMethod } from './things/call-method.ts';
export { emit, narrate, tell, type WorldEvent } from './things/events.ts';
export { countCarried, exchange } from './things/exchange.ts';
export { inSight, thingsAt } from './things/floor.ts';
export { heal, hurt } from './things/health.ts';
export { consume, junk } from './things/junk.ts';
export { type ActContext, type Methods, type ObjectType, objectType } from './things/methods.ts';
export { nameOf, theName } from './things/names.ts';
export { done, later, type Outcome, refused, unhandled, wait } from './things/outcome.ts';
export { hasRole } from './things/players.ts';
export { isInReach } from './things/reach.ts';
export { startTimer, stopTimer } from './things/timers.ts';
export { spawn, transfer } from './things/transfer.ts';
export { spotOf, teleport } from './things/travel.ts';
export { archetypeOf, carrierOf, contentsOf, exists } from './things/tree.ts';
export { query, removeComponent, setValues, valuesOf } from './things/values.ts';
export type { RequestHandler, World, WorldView } from './things/world.ts';
export { isUnpaid, refuseUnpaid } from './types/common/unpaid.ts';
export { objectTypes } from './types/index.ts';
export type { ServeOptions, Server };

/** Runs a world. The server is loaded only now, so that a game's tests and checks do without its native modules. */
export async function serve(options: ServeOptions): Promise<Server> {
  const server = await import('./server/serve.ts');
  return server.serve(options);
}
