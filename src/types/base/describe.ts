import type { Exit } from '../../content/archetype.ts';
import type { Entity } from '../../ecs/columns.ts';
import { equipmentOf, useOf } from '../../world/containment/body.ts';
import { archetypeOf, isLocation } from '../../world/containment/tree.ts';
import { inSight } from '../../world/locations/floor.ts';
import { belongsToWorld } from '../../world/resets/home.ts';
import { useNames } from '../../world/text/core-sentences/names.ts';
import { directionNames, placeSentences } from '../../world/text/core-sentences/places.ts';
import { thingSentences } from '../../world/text/core-sentences/things.ts';
import { labelOf } from '../../world/text/labels.ts';
import { commaListOf, countedName, listOf, nameOf, theName } from '../../world/text/names.ts';
import type { CoreLocation, CoreView } from '../../world/world.ts';
import { goingHomeLine } from '../common/going-home.ts';
import { refuseFixed } from '../common/in-hand.ts';

const LISTED_IN_A_ROOM = 100;
const LISTED_ON_A_MAP = 12;

function sighting(world: CoreView, location: CoreLocation, thing: Entity): string {
  const { seenHere, seenHereWithLabel, seenAt, seenAtWithLabel } = placeSentences;
  const label = labelOf(world, 'seen', thing, ', ');
  const name = countedName(world, thing);
  if (!location.map) return (label ? seenHereWithLabel : seenHere)(world, { thing: name, label });
  const { x, y } = world.components.Locate;
  return (label ? seenAtWithLabel : seenAt)(world, { thing: name, label, x: x[thing], y: y[thing] });
}

function exitInWords(world: CoreView, exit: Exit): string {
  const direction = directionNames[exit.direction](world);
  if (!exit.from) return direction;
  const place = world.locationsByKey.get(exit.to)?.archetype.name ?? '';
  return placeSentences.exitAt(world, { direction, x: exit.from.x, y: exit.from.y, place });
}

function exitsLine(world: CoreView, { exits }: CoreLocation): string {
  if (exits.length === 0) return placeSentences.noExits(world);
  const ways = exits.map((exit) => exitInWords(world, exit));
  return placeSentences.exits(world, { exits: commaListOf(world, ways) });
}

function equipmentLine(world: CoreView, creature: Entity): string {
  const names = equipmentOf(world, creature).map((each) =>
    thingSentences.equipment(world, {
      thing: nameOf(world, each),
      use: useNames[useOf(world, each) ?? 'held'](world),
    }),
  );
  if (names.length === 0) return '';
  return thingSentences.using(world, { who: theName(world, creature), equipment: listOf(world, names) });
}

function describeLocation(world: CoreView, location: CoreLocation, viewer: Entity): string[] {
  const { x, y } = world.components.Locate;
  const things = inSight(world, viewer).filter((thing) => !archetypeOf(world, thing).isNarrative);
  const listed = things.slice(0, location.map ? LISTED_ON_A_MAP : LISTED_IN_A_ROOM);
  const place = location.archetype.name;
  return [
    location.map ? placeSentences.mapTitle(world, { place, x: x[viewer], y: y[viewer] }) : place,
    location.archetype.description,
    ...listed.map((thing) => sighting(world, location, thing)),
    things.length > listed.length
      ? placeSentences.seenMore(world, { count: things.length - listed.length })
      : '',
    exitsLine(world, location),
  ];
}

function describeThing(world: CoreView, thing: Entity, viewer: Entity): string[] {
  return [
    thingSentences.title(world, { thing: countedName(world, thing) }),
    archetypeOf(world, thing).description,
    equipmentLine(world, thing),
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
