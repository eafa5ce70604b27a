// The core's public API: all that a plugin may import. docs/api.md describes it. The functions in api/ check their arguments.

export type {
  ActValues,
  Command,
  Intent,
  RequestHandler,
  VerbDefinition,
} from './actions/verb-definition.ts';
export type { Destination } from './api/changing.ts';
export {
  awaitingReset,
  become,
  consume,
  exchange,
  junk,
  resetNow,
  restack,
  spawn,
  spill,
  teleport,
  transact,
  transfer,
} from './api/changing.ts';
export {
  observe,
  publicValuesOf,
  query,
  removeComponent,
  setValues,
  startDelay,
  startTimer,
  stopTimer,
  ticksFor,
  valuesOf,
} from './api/components.ts';
export {
  hasHome,
  isAtOrigin,
  isInPlay,
  isInside,
  isLocation,
  isOnFloor,
  locationOf,
  nestedIn,
  outermost,
  treeOf,
} from './api/containment.ts';
export * from './api/content.ts';
export { defineGame } from './api/game.ts';
export {
  askGuards,
  attachMethods,
  attempt,
  callHook,
  callMethod,
  callUnlessVetoed,
  hasMethod,
  objectType,
  runCommand,
} from './api/methods.ts';
export { later, refused, wait } from './api/outcomes.ts';
export { definePlugin, defineSentences, defineVerb } from './api/plugins.ts';
export {
  archetypeOf,
  carrierOf,
  checkEntities,
  contentsOf,
  countCarried,
  countedName,
  countSpendable,
  equipmentOf,
  exists,
  hasRole,
  inSight,
  isIgnoring,
  isInReach,
  nameOf,
  pilesAt,
  spotOf,
  theName,
  thingsAt,
  useOf,
} from './api/reading.ts';
export { isFixed, isOpenBag, refuseGiving, refuseTaking, refuseUnkeepable, vetoOf } from './api/rights.ts';
export type { Collider } from './api/space.ts';
export {
  addFarSide,
  canSee,
  displace,
  exitToward,
  gapBetween,
  isAtHand,
  nearestPlayer,
  otherSideOf,
  pickStart,
  removeFarSide,
  setCollider,
  sizeOf,
  stepToward,
} from './api/space.ts';
export { announce, emit, narrate, tell, tellOnReturn } from './api/telling.ts';
export { closeWindow, showWindow, updateWindow, windowOf } from './api/windows.ts';
export { type Entity, NONE } from './ecs/columns.ts';
export type { AnyComponent } from './ecs/component.ts';
export { And, Not, Or, onAdd, onRemove } from './ecs/query-terms.ts';
export type { GameDefinition, Hooks, Identity, Plugin, StoredThing, System } from './game/plugins/plugin.ts';
export { LARGEST_STACK } from './problems/limits.ts';
export type { EventKinds, WorldEvent } from './things/events.ts';
export { rangeOf } from './things/field-checks.ts';
export { nounFor } from './things/grammar.ts';
export type { GuardArguments } from './things/guards.ts';
export type { ActContext, MethodArguments, Methods, ObjectType } from './things/methods.ts';
export { listOf } from './things/names.ts';
export { done, type Outcome, type Refusal, unhandled } from './things/outcome.ts';
export type { Location, World, WorldView } from './things/public-world.ts';
export type { Rules } from './things/rules.ts';
export type { OpenWindow, Widget, Window, WindowType } from './things/windows.ts';
