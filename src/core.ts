// The core's public API: all that a plugin may import. docs/api.md describes it. The functions in api/ check their arguments.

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
export * from './api/creatures.ts';
export {
  closeInstance,
  createInstance,
  findInstance,
  type InstanceOptions,
  instanceOf,
  leaveInstance,
  locationFor,
} from './api/instances.ts';
export {
  adjustByHook,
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
export { incrementCounter, withSpan } from './api/profiling.ts';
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
export { addRow, findRow, refuseRow, removeRow, topRows } from './api/tables.ts';
export { announce, emit, narrate, tell, tellOnReturn } from './api/telling.ts';
export { setTile, type TiledTerrain } from './api/tiles.ts';
export { closePanel, closeWindow, showWindow, updateWindow, windowOf } from './api/windows.ts';
export { listOf, nounFor, refusalText } from './api/wording.ts';
export { type Entity, NONE } from './ecs/columns.ts';
export type { AnyComponent } from './ecs/component.ts';
export { And, Not, Or, onAdd, onRemove } from './ecs/query-terms.ts';
export { LONGEST_RANGE } from './ecs/schema.ts';
export { defineGame, definePlugin, defineSentences, defineVerb } from './game/definition/define.ts';
export type {
  GameDefinition,
  Hooks,
  Identity,
  Plugin,
  StoredThing,
  System,
} from './game/definition/plugin.ts';
export type { Behaviour, SeenThing, SimulatedPlayer, Steps } from './game/definition/simulated-player.ts';
export { type ParcelOptions, sendParcel } from './game/parcels/api.ts';
export { LARGEST_STACK } from './problems/limits.ts';
export type {
  ActValues,
  Command,
  Intent,
  RequestHandler,
  VerbDefinition,
} from './verbs/verb-definition.ts';
export type { Audience, EventKinds, WorldEvent } from './world/events/events.ts';
export type { Instance } from './world/instances/instances.ts';
export type { GuardArguments } from './world/methods/guards.ts';
export type {
  ActContext,
  MethodArguments,
  MethodResults,
  Methods,
  ObjectType,
} from './world/methods/methods.ts';
export { done, type Outcome, type Refusal, unhandled } from './world/methods/outcome.ts';
export type { ArrivedParcel } from './world/parcels.ts';
export type { Location, World, WorldView } from './world/public-world.ts';
export type { Rules } from './world/rules.ts';
export { rangeOf } from './world/values/field-checks.ts';
export type { Widget, WidgetEntry } from './world/windows/widgets.ts';
export type { OpenWindow, Window, WindowAnswer, WindowType } from './world/windows/windows.ts';
