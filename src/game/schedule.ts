import { closeStaleModals } from '../actions/check-modals.ts';
import { landOn } from '../things/travel.ts';
import { updateShoppers } from '../types/common/shoppers.ts';
import type { Phase, Scheduled, System } from './definition.ts';
import { admit, applyInput, logOutLeavers } from './doorway.ts';
import type { Engine } from './engine.ts';
import { callEventHooks } from './event-hooks.ts';
import { noticeChanges } from './notice-changes.ts';
import { handleTimer } from './timer-handlers.ts';

type EngineSystem = (engine: Engine) => void;

/** A tick, from top to bottom. */
const schedule: readonly EngineSystem[] = [
  dispatchRequests, // sockets only fill inboxes; a request changes its sender alone
  advanceNpcs,
  advancePlayers, // first pass, step, second pass; writes self and floor
  settleReports, // doors, containers, trades and methods, after all movement and in slot order
  fireTimers, // resets, clean-ups, scripts, blows
  logOutThenLogIn, // after all acting, so nothing can hit a newcomer before they have seen the world
  callEventHooks,
  checkModals,
  showShopTerms,
  noticeChanges, // the last write
  takeSnapshot, // every viewer is told about the same world
  encodeViews,
  sendViews,
];

export const phases: readonly Phase[] = [
  'dispatchRequests',
  'advanceNpcs',
  'advancePlayers',
  'settleReports',
  'fireTimers',
];

export type Step =
  | { readonly name: string; readonly owner: 'engine'; readonly run: EngineSystem }
  | { readonly name: string; readonly owner: 'game'; readonly run: System };

/** The schedule with a game's systems in their places. */
export function scheduleWith(systems: readonly Scheduled[]): Step[] {
  const placed = systems.map((each): { run: System; before?: Phase; after?: Phase } =>
    'run' in each ? each : { run: each, after: 'fireTimers' },
  );
  const stepsAt = (side: 'before' | 'after', phase: string): Step[] =>
    placed.flatMap((each, index): Step[] =>
      each[side] === phase
        ? [{ name: each.run.name || `system${index + 1}`, owner: 'game', run: each.run }]
        : [],
    );
  return schedule.flatMap((run): Step[] => [
    ...stepsAt('before', run.name),
    { name: run.name, owner: 'engine', run },
    ...stepsAt('after', run.name),
  ]);
}

function dispatchRequests(engine: Engine): void {
  const { world, inputs, pilots } = engine;
  engine.inputs = [];
  for (const input of inputs) {
    if (world.players.named(input.name)) applyInput(engine, input);
    else engine.inputs.push(input);
  }
  pilots.dispatch();
}

function advanceNpcs({ npcs }: Engine): void {
  npcs.advance();
}

function advancePlayers({ pilots }: Engine): void {
  pilots.advance();
}

function settleReports({ world }: Engine): void {
  const { footfalls, reports } = world;
  while (footfalls.length + reports.length > 0) {
    for (const footfall of footfalls.splice(0)) landOn(world, footfall);
    for (const report of reports.splice(0)) report();
  }
}

function fireTimers(engine: Engine): void {
  engine.world.timers.fire(engine.world.tick, (timer, thing) => handleTimer(engine, timer, thing));
  // A script may have stepped on something.
  settleReports(engine);
}

function logOutThenLogIn(engine: Engine): void {
  logOutLeavers(engine);
  for (const input of engine.inputs.splice(0)) {
    if (input.kind === 'login') admit(engine, input);
    else applyInput(engine, input);
  }
}

function checkModals(engine: Engine): void {
  closeStaleModals(engine.world);
  callEventHooks(engine);
}

function showShopTerms({ world }: Engine): void {
  updateShoppers(world);
}

function takeSnapshot({ views }: Engine): void {
  views.snapshot.take();
}

function encodeViews({ views }: Engine): void {
  views.encode();
}

function sendViews({ views }: Engine): void {
  views.send();
}
