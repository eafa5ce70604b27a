// The public API. docs/api.md describes all of it. Each function comes from api/, which checks its arguments.

export { become, consume, exchange, junk, spawn, teleport, transfer } from './api/changing.ts';
export { query, removeComponent, setValues, startTimer, stopTimer, valuesOf } from './api/components.ts';
export { defineGame, serve } from './api/game.ts';
export { heal, hurt } from './api/health.ts';
export { attachMethods, callMethod, objectType } from './api/methods.ts';
export { later, refused, wait } from './api/outcomes.ts';
export {
  archetypeOf,
  carrierOf,
  contentsOf,
  countCarried,
  equipmentOf,
  exists,
  hasRole,
  inSight,
  isInReach,
  nameOf,
  spotOf,
  theName,
  thingsAt,
  useOf,
} from './api/reading.ts';
export { emit, narrate, tell } from './api/telling.ts';
export { isUnpaid, refuseUnpaid } from './api/unpaid.ts';
export { type Entity, NONE } from './ecs/columns.ts';
export type { Component, Managed } from './ecs/component.ts';
export type { Components, Events, Requests } from './ecs/generated.ts';
export type { GameDefinition, Identity, StoredThing, System } from './game/definition.ts';
export type { ServeOptions, Server } from './server/serve.ts';
export type { WorldEvent } from './things/events.ts';
export type { ActContext, Methods, ObjectType } from './things/methods.ts';
export { done, type Outcome, unhandled } from './things/outcome.ts';
export type { RequestHandler, World, WorldView } from './things/world.ts';
export { objectTypes } from './types/index.ts';
