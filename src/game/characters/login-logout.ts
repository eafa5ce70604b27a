import type { PlayerController } from '../../player/controller.ts';
import { announce } from '../../world/events/events.ts';
import { tellUnread } from '../../world/events/unread.ts';
import { beginAct, endAct } from '../../world/history/acts.ts';
import { lookAround } from '../../world/locations/travel.ts';
import { askGuards } from '../../world/methods/guards.ts';
import { runDeferred } from '../../world/methods/observers.ts';
import { placeSentences } from '../../world/text/core-sentences/places.ts';
import { ticksFor } from '../../world/values/timers.ts';
import { closePanel, closeWindow } from '../../world/windows/windows.ts';
import type { CoreView } from '../../world/world.ts';
import type { Engine } from '../engine.ts';
import { callEventHooks } from '../event-hooks.ts';
import type { Login, PlayerInput } from '../inputs.ts';
import { logIn } from './login.ts';
import { logOut } from './logout.ts';

/** Applies one input to the player whom it names. One for a player who is not here is dropped. */
export function applyInput({ world, controllers }: Engine, input: PlayerInput): void {
  const controller = controllers.named(input.name);
  if (!controller) return;
  const { player } = controller;
  switch (input.kind) {
    case 'request':
      controllers.accept(controller, input.request);
      break;
    case 'disconnect':
      controller.disconnectedTick ??= world.tick;
      world.players.mayLeave[player.slot] = 1;
      closeWindow(world, player, 'disconnected');
      break;
    case 'login':
    case 'reconnect':
      controller.disconnectedTick = undefined;
      world.players.mayLeave[player.slot] = Number(player.leaving !== undefined);
      closeWindow(world, player, 'disconnected');
      runDeferred(world);
      lookAround(world, player.entity);
      tellUnread(world, player.entity);
      break;
    case 'kick':
      player.leave(player.leaving ?? 0);
      break;
    case 'ignores':
      player.ignores = new Set(input.foldedNames);
      break;
    case 'mute':
      player.muted = input.isMuted;
      player.mutedText = input.text ?? '';
      break;
    case 'roles':
      player.roles = input.roles;
      break;
    case 'privacy':
      player.unlisted = input.isHidden;
      player.listedFor = new Set(input.shownTo);
  }
}

/** A dropped connection leaves the character there to be hurt, for a while, and for as long as a guard says. */
function hasLingered(world: CoreView, { disconnectedTick, player }: PlayerController): boolean {
  if (disconnectedTick === undefined) return false;
  const overdueTicks = world.tick - disconnectedTick - ticksFor(world, world.rules.lingerMs);
  return overdueTicks >= 0 && !askGuards(world, 'timeOut', player.entity, overdueTicks * world.rules.tickMs);
}

function depart(engine: Engine, controller: PlayerController): void {
  const { world, controllers, views, departures } = engine;
  const { player } = controller;
  controller.stop();
  closeWindow(world, player, 'interrupted');
  for (const { kind } of player.panels) closePanel(world, player, kind, 'interrupted');
  announce(
    world,
    { kind: 'logout', actor: player.entity },
    { others: placeSentences.logsOut(world, { player: player.name }) },
  );
  // The game's hooks have their say while there is still a character to change.
  callEventHooks(engine);
  beginAct(world, 'server', 'logout', player.name);
  const character = logOut(world, player);
  endAct(world);
  controllers.remove(player);
  views.remove(player);
  departures.push({ name: player.name, reason: 'logged-out', request: player.leaving ?? 0, character });
}

export function logOutLeavers(engine: Engine): void {
  const { world, controllers } = engine;
  const { mayLeave } = world.players;
  for (let slot = 0, slots = controllers.bySlot.length; slot < slots; slot++) {
    if (mayLeave[slot] === 0) continue;
    const controller = controllers.bySlot[slot] as PlayerController;
    if (controller.player.leaving !== undefined || hasLingered(world, controller)) depart(engine, controller);
  }
}

/** There is never a second body: a login for someone who is here takes their character over. */
export function admit(engine: Engine, login: Login): void {
  const { world, controllers, views, departures } = engine;
  if (world.players.named(login.name)) {
    applyInput(engine, login);
    return;
  }
  beginAct(world, 'server', 'login', login.name);
  const player = logIn(world, login);
  if (!player) {
    departures.push({ name: login.name, reason: 'world-full', request: 0, character: login.character });
    return;
  }
  controllers.add(player);
  views.add(player);
}
