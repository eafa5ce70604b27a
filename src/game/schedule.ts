import { beginAct, endAct } from '../world/history/acts.ts';
import { wakeNpcs } from '../world/locations/waking.ts';
import { runDeferred } from '../world/methods/observers.ts';
import { admit, applyInput, logOutLeavers } from './characters/login-logout.ts';
import type { Phase, Plugin, System } from './definition/plugin.ts';
import { labelIn } from './definition/plugin.ts';
import { receiveEdit, runEdit } from './edits/run-edit.ts';
import type { Engine } from './engine.ts';
import { callEventHooks } from './event-hooks.ts';
import { noticeChanges } from './notice-changes.ts';
import { deliver } from './parcels/deliver.ts';
import { runSubmission } from './parcels/input-hooks.ts';
import { settle } from './settle.ts';
import { handleTimer } from './timer-handlers.ts';
import { updateWindows } from './update-windows.ts';

type EngineSystem = (engine: Engine) => void;

/** A tick, from top to bottom. */
const schedule: readonly EngineSystem[] = [
  dispatchRequests, // sockets only fill inboxes; a request changes its sender alone
  advanceNpcs, // wakes those that a player could see, for the systems that move them
  advancePlayers, // first pass, step, second pass; writes self and floor
  settleReports, // verbs and methods that need the whole world, after all movement and in slot order
  fireTimers, // resets, clean-ups and plugins' timers
  logOutThenLogIn, // after all acting, so nothing can hit a newcomer before they have seen the world
  callEventHooks,
  checkWindows,

  noticeChanges, // the last write
  takeSnapshot, // every viewer is told about the same world
  encodeViews,
  sendViews,
];

export type ScheduledSystem =
  | { readonly name: string; readonly owner: 'engine'; readonly run: EngineSystem }
  | { readonly name: string; readonly owner: 'plugin'; readonly run: System };

function systemsAt(plugin: Plugin, side: 'before' | 'after', phase: string): ScheduledSystem[] {
  return (plugin.systems ?? []).flatMap((each, index): ScheduledSystem[] => {
    const placed: { run: System; before?: Phase; after?: Phase } =
      'run' in each ? each : { run: each, after: 'fireTimers' };
    const name = placed.run.name || labelIn(plugin, `system${index + 1}`);
    return placed[side] === phase ? [{ name, owner: 'plugin', run: placed.run }] : [];
  });
}

/** The schedule with plugins' systems in their places. Those in one place run in the order of the plugins. */
export function scheduleWith(plugins: readonly Plugin[]): ScheduledSystem[] {
  return schedule.flatMap((run): ScheduledSystem[] => [
    ...plugins.flatMap((plugin) => systemsAt(plugin, 'before', run.name)),
    { name: run.name, owner: 'engine', run },
    ...plugins.flatMap((plugin) => systemsAt(plugin, 'after', run.name)),
  ]);
}

function dispatchRequests(engine: Engine): void {
  const { world, inputs, controllers } = engine;
  engine.inputs = [];
  for (const input of inputs) {
    if ('name' in input && input.kind !== 'submit' && world.players.named(input.name))
      applyInput(engine, input);
    else engine.inputs.push(input);
  }
  controllers.dispatch();
}

function advanceNpcs({ world }: Engine): void {
  wakeNpcs(world);
}

function advancePlayers({ controllers }: Engine): void {
  controllers.advance();
}

function settleReports({ world }: Engine): void {
  settle(world);
}

function fireTimers({ world }: Engine): void {
  world.timers.fire(world.tick, (timer, thing) => {
    beginAct(world, 'timer', timer);
    handleTimer(world, timer, thing);
    runDeferred(world);
  });
  endAct(world);
  // A script may have stepped on something.
  settle(world);
}

function logOutThenLogIn(engine: Engine): void {
  logOutLeavers(engine);
  for (const input of engine.inputs.splice(0)) {
    if (input.kind === 'login') admit(engine, input);
    else if (input.kind === 'edit') runEdit(engine, input);
    else if (input.kind === 'parcel' && (input.parcel.take || input.parcel.report))
      receiveEdit(engine, input);
    else if (input.kind === 'parcel') deliver(engine.world, input);
    else if (input.kind === 'submit') runSubmission(engine.world, input);
    else applyInput(engine, input);
    endAct(engine.world);
  }
}

function checkWindows(engine: Engine): void {
  settle(engine.world);
  updateWindows(engine.world);
  settle(engine.world);
  callEventHooks(engine);
  settle(engine.world);
}

function takeSnapshot({ views }: Engine): void {
  views.surroundings.findChanges();
  views.snapshot.take();
}

function encodeViews({ views }: Engine): void {
  views.encode();
}

function sendViews({ views }: Engine): void {
  views.send();
}
