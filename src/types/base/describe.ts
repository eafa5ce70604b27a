import type { Entity } from '../../ecs/columns.ts';
import { equipmentOf, useOf } from '../../world/containment/body.ts';
import { archetypeOf, isLocation } from '../../world/containment/tree.ts';
import { inSight } from '../../world/locations/floor.ts';
import { belongsToWorld } from '../../world/resets/home.ts';
import { clause } from '../../world/text/grammar.ts';
import { labelOf } from '../../world/text/labels.ts';
import { countedName, listOf, nameOf, raised, subject } from '../../world/text/names.ts';
import type { CoreLocation, CoreView } from '../../world/world.ts';
import { goingHomeLine } from '../common/going-home.ts';
import { refuseFixed } from '../common/in-hand.ts';

const LISTED_IN_A_ROOM = 100;
const LISTED_ON_A_MAP = 12;

function sighting(world: CoreView, location: CoreLocation, thing: Entity): string {
  const { x, y } = world.components.Locate;
  const label = labelOf(world, 'seen', thing, ', ');
  return `You see ${countedName(world, thing)} ${location.map ? `at ${x[thing]},${y[thing]}` : 'here'}${label && `, ${label}`}.`;
}

function exitsLine(world: CoreView, { exits }: CoreLocation): string {
  const ways = exits.map(({ direction, from, to }) =>
    from
      ? `${direction} at ${from.x},${from.y} (${world.locationsByKey.get(to)?.archetype.name})`
      : direction,
  );
  return ways.length === 0 ? 'There are no obvious exits.' : `Exits: ${ways.join(', ')}.`;
}

function describeLocation(world: CoreView, location: CoreLocation, viewer: Entity): string[] {
  const { x, y } = world.components.Locate;
  const things = inSight(world, viewer).filter((thing) => !archetypeOf(world, thing).isNarrative);
  const listed = things.slice(0, location.map ? LISTED_ON_A_MAP : LISTED_IN_A_ROOM);
  return [
    location.map ? `${location.archetype.name} (${x[viewer]},${y[viewer]})` : location.archetype.name,
    location.archetype.description,
    ...listed.map((thing) => sighting(world, location, thing)),
    things.length > listed.length ? `You see ${things.length - listed.length} more.` : '',
    exitsLine(world, location),
  ];
}

function describeThing(world: CoreView, thing: Entity, viewer: Entity): string[] {
  const equipment = equipmentOf(world, thing).map((each) => `${nameOf(world, each)} (${useOf(world, each)})`);

  return [
    `${raised(countedName(world, thing))}.`,
    archetypeOf(world, thing).description,
    equipment.length > 0 ? `${clause(subject(world, thing), 'is')} using ${listOf(equipment)}.` : '',
    labelOf(world, 'examined', thing, '\n', viewer),
    belongsToWorld(world, thing) && !refuseFixed(world, thing) ? goingHomeLine(world, [thing]) : '',
  ];
}

export function describe(world: CoreView, thing: Entity, viewer: Entity): string {
  const lines = isLocation(world, thing)
    ? describeLocation(world, world.locations[thing], viewer)
    : describeThing(world, thing, viewer);
  return lines.filter((line) => line !== '').join('\n');
}
