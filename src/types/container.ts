import { type Entity, NONE } from '../ecs/columns.ts';
import { takeInHand, transfer } from '../world/containment/transfer.ts';
import { archetypeOf, contentsOf, isInside } from '../world/containment/tree.ts';
import { ensureInside, insideOf, vaultNameOf } from '../world/containment/vaults.ts';
import { tell } from '../world/events/events.ts';
import { isClosedTo } from '../world/locations/reach.ts';
import { askGuards } from '../world/methods/guards.ts';
import { done, type Refusal, refused } from '../world/methods/outcome.ts';
import { thingSentences } from '../world/text/core-sentences/things.ts';
import { labelOf } from '../world/text/labels.ts';
import { countedName, listOf, theName } from '../world/text/names.ts';
import { valuesOf } from '../world/values/values.ts';
import type { OpenButton, OpenWidget } from '../world/windows/widgets.ts';
import { closeWindow, showWindow } from '../world/windows/windows.ts';
import type { CoreView } from '../world/world.ts';
import { callUnlessVetoed } from './common/call-unless-vetoed.ts';
import { warnOfGoingHome } from './common/going-home.ts';
import { announceAct } from './common/wording.ts';
import { coreType } from './core-type.ts';

function contentsLine(world: CoreView, container: Entity, viewer: Entity): string {
  if (isClosedTo(world, viewer, container)) return thingSentences.locked(world);
  const contents = contentsOf(world, insideOf(world, container, viewer));
  const names = contents
    .filter((thing) => !archetypeOf(world, thing).isNarrative)
    .map((thing) => countedName(world, thing));
  if (names.length > 0) return thingSentences.contents(world, { things: listOf(world, names) });
  return archetypeOf(world, container).isNarrative ? '' : thingSentences.empty(world);
}

function refuseKind(world: CoreView, container: Entity, content: Entity): Refusal | undefined {
  const { Holds, Creature } = world.components;
  const { only, never } = valuesOf(world, container, Holds);
  const isAmong = (kinds: string): boolean =>
    kinds.split(',').some((kind) => archetypeOf(world, content).aliases.includes(kind.trim().toUpperCase()));
  if (Creature.has[content] || isAmong(never) || (only !== '' && !isAmong(only))) {
    const values = { container: theName(world, container), thing: theName(world, content) };
    return refused('wrong-kind', thingSentences.wrongKind(world, values));
  }
  return undefined;
}

function refuseLoop(world: CoreView, container: Entity, content: Entity): Refusal | undefined {
  return content === container || isInside(world, container, content)
    ? refused('would-contain-itself')
    : undefined;
}

/** The far side of a two-sided thing is never saved, so it holds nothing. Only a player has a vault, made at their first visit. */
function refuseEntry(world: CoreView, container: Entity, actor: Entity): Refusal | undefined {
  const { Player, FarSide } = world.components;
  if (FarSide.has[container] || (vaultNameOf(world, container) !== undefined && !Player.has[actor]))
    return refused('not-a-container');
  if (insideOf(world, container, actor) === NONE && !world.entities.hasRoomFor(1))
    return refused('world-full');
  return askGuards(world, 'reachInto', container, actor);
}

export const CONTAINER_WINDOW = 'container';

function containerWidgets(world: CoreView, holder: number): OpenWidget[] {
  const { insideHeading, packHeading, takeButton, putButton } = thingSentences;
  const buttonsFor = (key: string, label: string): OpenButton[] => [
    { key, label, command: key, primary: false, disabled: false, clears: false },
  ];
  const widgets: OpenWidget[] = [
    {
      type: 'contents',
      key: 'contents',
      label: insideHeading(world),
      holder,
      buttons: buttonsFor('take', takeButton(world)),
    },
    {
      type: 'pack',
      key: 'pack',
      label: packHeading(world),
      less: '',
      buttons: buttonsFor('put', putButton(world)),
    },
  ];
  return [{ type: 'row', key: 'lists', label: '', widgets }];
}

/** Anything that holds things, or shows each player a vault of their own. */
export const container = coreType('container', {
  impliedBy: ({ isContainer }) => isContainer,

  describe: (context, thing, viewer) =>
    `${context.fallback()}\n${contentsLine(context.world, thing, viewer)}`.trim(),

  apply: ({ world }, thing, actor) => callUnlessVetoed(world, 'open', thing, actor),

  open({ world }, thing, actor) {
    const player = world.players.of(actor);
    const refusal = refuseEntry(world, thing, actor);
    if (refusal || !player) return refusal ?? done;
    const holder = world.components.Thing.id[ensureInside(world, thing, actor)];
    showWindow(world, player, {
      kind: CONTAINER_WINDOW,
      thingId: world.components.Thing.id[thing],
      told: true,
      widgets: containerWidgets(world, holder),
    });
    announceAct(world, { kind: 'open', actor, thing }, theName(world, thing));
    tell(world, actor, contentsLine(world, thing, actor) || thingSentences.empty(world));
    return done;
  },

  close({ world }, thing, actor) {
    const player = world.players.of(actor);
    if (player?.window?.thingId === world.components.Thing.id[thing]) closeWindow(world, player, 'dismissed');
    announceAct(world, { kind: 'close', actor, thing }, theName(world, thing));
    return done;
  },

  putIn({ world }, target, actor, content, wanted) {
    const refusal =
      refuseEntry(world, target, actor) ??
      refuseKind(world, target, content) ??
      refuseLoop(world, target, content);
    const moved = refusal ?? transfer(world, content, { into: ensureInside(world, target, actor) }, wanted);
    if (moved.kind === 'refused') return moved;
    const { thing, amount } = moved;
    const name = countedName(world, thing, amount);
    announceAct(world, { kind: 'put', actor, target, thing, amount }, name, theName(world, target));
    return done;
  },

  takeOut({ world }, target, actor, content, wanted) {
    const inside = insideOf(world, target, actor);
    if (inside === NONE || world.components.Locate.parent[content] !== inside) return refused('too-late');
    const moved = askGuards(world, 'reachInto', target, actor) ?? takeInHand(world, content, actor, wanted);
    if (moved.kind === 'refused') return moved;
    const { thing, amount } = moved;
    const name = countedName(world, thing, amount);
    announceAct(world, { kind: 'take', actor, target, thing, amount }, name, theName(world, target));
    tell(world, actor, labelOf(world, 'taken', thing, '\n', amount));
    tell(world, actor, warnOfGoingHome(world, thing));
    return done;
  },
});
