import type { Pilot } from '../player/pilot.ts';
import { announce } from '../things/events.ts';
import { askGuards } from '../things/guards.ts';
import { runDeferred } from '../things/observers.ts';
import { ticksFor } from '../things/timers.ts';
import { lookAround } from '../things/travel.ts';
import { tellUnread } from '../things/unread.ts';
import { closeWindow } from '../things/windows.ts';
import type { CoreView } from '../things/world.ts';
import type { Engine } from './engine.ts';
import { callEventHooks } from './event-hooks.ts';
import type { Input, Login } from './inputs.ts';
import { logIn } from './login.ts';
import { logOut } from './logout.ts';

/** Applies one input to the player whom it names. One for a player who is not here is dropped. */
export function applyInput({ world, pilots }: Engine, input: Input): void {
  const pilot = pilots.named(input.name);
  if (!pilot) return;
  const { player } = pilot;
  switch (input.kind) {
    case 'request':
      pilots.accept(pilot, input.request);
      break;
    case 'disconnect':
      pilot.disconnectedTick ??= world.tick;
      world.players.mayLeave[player.slot] = 1;
      closeWindow(world, player, 'disconnected');
      break;
    case 'login':
    case 'reconnect':
      pilot.disconnectedTick = undefined;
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
      player.mutedText = input.text ?? 'You are muted.';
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
function hasLingered(world: CoreView, { disconnectedTick, player }: Pilot): boolean {
  if (disconnectedTick === undefined) return false;
  const overdueTicks = world.tick - disconnectedTick - ticksFor(world, world.rules.lingerMs);
  return overdueTicks >= 0 && !askGuards(world, 'timeOut', player.entity, overdueTicks * world.rules.tickMs);
}

function depart(engine: Engine, pilot: Pilot): void {
  const { world, pilots, views, departures } = engine;
  const { player } = pilot;
  pilot.stop();
  closeWindow(world, player, 'interrupted');
  announce(world, { kind: 'logout', actor: player.entity }, { others: `${player.name} leaves the world.` });
  // The game's hooks have their say while there is still a character to change.
  callEventHooks(engine);
  const character = logOut(world, player);
  pilots.remove(player);
  views.remove(player);
  departures.push({ name: player.name, reason: 'logged-out', request: player.leaving ?? 0, character });
}

export function logOutLeavers(engine: Engine): void {
  const { world, pilots } = engine;
  const { mayLeave } = world.players;
  for (let slot = 0, slots = pilots.bySlot.length; slot < slots; slot++) {
    if (mayLeave[slot] === 0) continue;
    const pilot = pilots.bySlot[slot] as Pilot;
    if (pilot.player.leaving !== undefined || hasLingered(world, pilot)) depart(engine, pilot);
  }
}

/** There is never a second body: a login for someone who is here takes their character over. */
export function admit(engine: Engine, login: Login): void {
  const { world, pilots, views, departures } = engine;
  if (world.players.named(login.name)) {
    applyInput(engine, login);
    return;
  }
  const player = logIn(world, login);
  if (!player) {
    departures.push({ name: login.name, reason: 'world-full', request: 0, character: login.character });
    return;
  }
  pilots.add(player);
  views.add(player);
}
