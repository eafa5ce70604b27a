import { type Entity, NONE } from '../../../ecs/columns.ts';
import { componentCalled } from '../../../game/edits/naming.ts';
import type { CoreWorld } from '../../../world/world.ts';
import { matcherOf, scan, scanPage, USUAL_ROWS } from './paging.ts';
import { foundOf, kindOfRecord } from './things.ts';
import type { Found, FoundThing, Page, RecordRow, Searching, ThingSearch } from './types.ts';

/** A million things share far fewer records and names, so each number is tested once. */
function remembered(test: (index: number) => boolean): (index: number) => boolean {
  const answers: boolean[] = [];
  return (index) => {
    answers[index] ??= test(index);
    return answers[index];
  };
}

function textTest(world: CoreWorld, asked: Searching): (thing: Entity) => boolean {
  const { Thing, Named } = world.components;
  const [matches, { all }] = [matcherOf(asked), world.archetypes];
  const recordMatches = remembered((index) => matches(all[index].name) || matches(all[index].key));
  const id = Number(asked.text);
  return (thing) =>
    recordMatches(Thing.archetype[thing]) ||
    Thing.id[thing] === id ||
    (Named.has[thing] === 1 && matches(world.texts.read(Named.name[thing])));
}

function recordTest({ components, archetypes }: CoreWorld, record: string): (thing: Entity) => boolean {
  const key = record.trim().toUpperCase();
  const ending = `:${key}`;
  const isNamed = remembered(
    (index) => key === '' || archetypes.all[index].key === key || archetypes.all[index].key.endsWith(ending),
  );
  return (thing) => isNamed(components.Thing.archetype[thing]);
}

/** It goes by entity number, and asks bitECS nothing: a query would cost the world for as long as it runs. */
export async function searchThings(world: CoreWorld, asked: ThingSearch): Promise<Found> {
  const { Thing } = world.components;
  const { record = '', component, from = NONE, limit = USUAL_ROWS } = asked;
  const { has } = component ? componentCalled(world, component) : Thing;
  const [hasText, hasRecord] = [textTest(world, asked), recordTest(world, record)];
  const rows: FoundThing[] = [];
  const end = world.entities.highest + 1;
  const stop = await scan(from, end, (thing) => {
    if (has[thing] === 0 || Thing.has[thing] === 0 || !hasRecord(thing) || !hasText(thing)) return false;
    if (rows.length === limit) return true;
    rows.push(foundOf(world, thing));
    return false;
  });
  return { rows, next: stop < end ? stop : undefined };
}

/** The records that things can be made from. */
export function searchRecords(
  { archetypes, content }: CoreWorld,
  asked: Searching,
): Promise<Page<RecordRow>> {
  const [matches, { all }] = [matcherOf(asked), archetypes];
  const fits = (index: number): boolean => {
    const record = all[index];
    if (!record || record.location || record.isPlayer) return false;
    return (matches(record.key) || matches(record.name)) && content.archetypes.has(record.key);
  };
  return scanPage(all.length, asked, fits, (index) => {
    const { key, name, isStackable } = all[index];
    return { record: key, name, kind: kindOfRecord(all[index]), isStackable };
  });
}
