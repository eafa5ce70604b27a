import { type Entity, NONE } from '../ecs/columns.ts';
import { tell } from '../things/events.ts';
import { objectType } from '../things/methods.ts';
import { closeModal, openModal } from '../things/modal.ts';
import { countedName, listOf, subject, theName } from '../things/names.ts';
import { done, type Refusal, refused } from '../things/outcome.ts';
import { isLockedTo } from '../things/reach.ts';
import { takeInHand, transfer } from '../things/transfer.ts';
import { archetypeOf, contentsOf, nestedIn } from '../things/tree.ts';
import { valuesOf } from '../things/values.ts';
import { ensureInside, insideOf } from '../things/vaults.ts';
import type { WorldView } from '../things/world.ts';
import { asIf } from './common/as-if.ts';
import { refuseGoingHome, warnOfGoingHome } from './common/going-home.ts';
import { refuseLocked } from './common/locks.ts';
import { isUnpaid, quote, refuseUnpaid } from './common/unpaid.ts';
import { announceAct } from './common/wording.ts';

function contentsLine(world: WorldView, container: Entity, viewer: Entity): string {
  if (isLockedTo(world, viewer, container)) return 'It is locked.';
  const contents = contentsOf(world, insideOf(world, container, viewer));
  const names = contents
    .filter((thing) => !archetypeOf(world, thing).isNarrative)
    .map((thing) => countedName(world, thing));
  if (names.length > 0) return `It holds ${listOf(names)}.`;
  return archetypeOf(world, container).isNarrative ? '' : 'It is empty.';
}

function refuseKind(world: WorldView, container: Entity, content: Entity): Refusal | undefined {
  const { Holds, Creature } = world.components;
  const { only, never } = valuesOf(world, container, Holds);
  const isAmong = (kinds: string): boolean =>
    kinds.split(',').some((kind) => archetypeOf(world, content).aliases.includes(kind.trim().toUpperCase()));
  if (Creature.has[content] || isAmong(never) || (only !== '' && !isAmong(only))) {
    return refused('wrong-kind', `${subject(world, container)} won't take ${theName(world, content)}.`);
  }
  return undefined;
}

/** What would be out of its owner's reach for good, or out of a shop's. */
function refuseShutAway(world: WorldView, container: Entity, content: Entity): Refusal | undefined {
  const { Bank, Lock, Thing } = world.components;
  const things = [content, ...nestedIn(world, content)];
  if (things.includes(container)) return refused('would-contain-itself');
  if (Lock.locked[container] && things.some((thing) => Thing.archetype[thing] === Lock.key[container])) {
    return refused('locked', `You would lock the key inside ${theName(world, container)}.`);
  }
  if (!Bank.has[container]) return undefined;
  return things.some((thing) => isUnpaid(world, thing)) ? refused('unpaid') : refuseGoingHome(world, content);
}

/** A door's far side is never saved, and a vault is a player's, made at their first visit. */
function refuseEntry(world: WorldView, container: Entity, actor: Entity): Refusal | undefined {
  const { Bank, Player, FarSide } = world.components;
  if (FarSide.has[container] || (Bank.has[container] && !Player.has[actor]))
    return refused('not-a-container');
  if (insideOf(world, container, actor) === NONE && !world.entities.hasRoomFor(1))
    return refused('world-full');
  return refuseLocked(world, actor, container);
}

/** Anything that holds things. A bank shows each player a vault of their own. */
export const container = objectType('container', {
  impliedBy: ({ isContainer, isNpc, components }) => (isContainer && !isNpc) || 'Bank' in components,

  describe: (context, thing, viewer) =>
    `${context.fallback()}\n${contentsLine(context.world, thing, viewer)}`.trim(),

  apply: ({ world }, thing, actor) => refuseUnpaid(world, thing) ?? asIf(world, 'open', thing, actor),

  open({ world }, thing, actor) {
    const { id } = world.components.Thing;
    const player = world.players.of(actor);
    const refusal = refuseEntry(world, thing, actor);
    if (refusal || !player) return refusal ?? done;
    openModal(world, player, {
      kind: 'container',
      thing: id[thing],
      inside: id[ensureInside(world, thing, actor)],
    });
    announceAct(world, { kind: 'open', actor, thing }, theName(world, thing));
    tell(world, actor, contentsLine(world, thing, actor) || 'It is empty.');
    return done;
  },

  close({ world }, thing, actor) {
    const player = world.players.of(actor);
    if (player?.modal?.thing === world.components.Thing.id[thing]) closeModal(world, player);
    announceAct(world, { kind: 'close', actor, thing }, theName(world, thing));
    return done;
  },

  putIn({ world }, target, actor, content, wanted) {
    // What is left in a shop's goods could be sold or reset with them.
    const refusal =
      refuseUnpaid(world, target) ??
      refuseEntry(world, target, actor) ??
      refuseKind(world, target, content) ??
      refuseShutAway(world, target, content);
    const moved = refusal ?? transfer(world, content, { into: ensureInside(world, target, actor) }, wanted);
    if (moved.kind === 'refused') return moved;
    const { thing, amount } = moved;
    const rest = `${countedName(world, thing, amount)} into ${theName(world, target)}`;
    announceAct(world, { kind: 'put', actor, target, thing, amount }, rest);
    return done;
  },

  takeOut({ world }, target, actor, content, wanted) {
    const inside = insideOf(world, target, actor);
    if (inside === NONE || world.components.Locate.parent[content] !== inside) return refused('too-late');
    const moved = refuseLocked(world, actor, target) ?? takeInHand(world, content, actor, wanted);
    if (moved.kind === 'refused') return moved;
    const { thing, amount } = moved;
    const rest = `${countedName(world, thing, amount)} from ${theName(world, target)}`;
    announceAct(world, { kind: 'take', actor, target, thing, amount }, rest);
    if (isUnpaid(world, thing))
      tell(world, actor, `That will be ${quote(world, thing, amount)}, to pay as you leave.`);
    tell(world, actor, warnOfGoingHome(world, thing));
    return done;
  },
});
