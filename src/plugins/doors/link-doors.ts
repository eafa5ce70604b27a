import { type Archetype, type Key, type LinkContext, quoted, refIn, type ThingRecord } from '../../core.ts';

export function linkDoors(context: LinkContext): void {
  const doors = new Map<Key, ThingRecord>();
  for (const thing of context.things) {
    const { key, location, type, components } = thing.archetype;
    if ((components.Lock || type === 'gate') && (thing.isPlaced || location))
      checkLockAndGate(thing, context);
    if (components.Door && location) dropDoorOfLocation(thing, context);
    else if (components.Door) doors.set(key, thing);
  }
  if (doors.size > 0) dropMisplacedDoors(doors, context);
}

function checkLockAndGate({ record, archetype }: ThingRecord, { problems }: LinkContext): void {
  const { fields } = record;
  const warn = (field: string, what: string, fix: string): void =>
    problems.warn({
      at: fields.get(field)?.at ?? record.at,
      what: `${quoted(refIn(record.key))} ${what}.`,
      fix,
    });
  if (archetype.components.Lock && !fields.has('DOOR') && !archetype.isContainer) {
    warn('LOCK', 'is no door or container, so its Lock shuts nothing', 'Add "Door:" or "Inventory:".');
  }
  if (archetype.type === 'gate' && !(fields.has('DOOR') && fields.has('LINK'))) {
    warn('TYPE', 'is a gate that nothing can move', 'It needs "Door:" and "Link:".');
  }
}

function dropDoorOfLocation({ record }: ThingRecord, context: LinkContext): void {
  context.problems.warn({
    at: record.fields.get('DOOR')?.at ?? record.at,
    what: 'A Door on a location is ignored.',
    fix: 'Put it on a thing that is placed there.',
  });
  context.removeComponent(record.key, 'Door');
}

/**
 * A door that blocks nothing wherever it is placed stays as a plain thing. If it does work somewhere,
 * only the copies that could not work are left out.
 */
function dropMisplacedDoors(doors: ReadonlyMap<Key, ThingRecord>, context: LinkContext): void {
  const working = new Set<Key>();
  const misplaced: { holder: Key; door: Key }[] = [];
  for (const { archetype: holder } of context.things) {
    for (const { key } of holder.contents) {
      const door = doors.get(key);
      if (!door) continue;
      const fault = faultOf(door.archetype, holder, context);
      if (!fault) {
        working.add(key);
        continue;
      }
      misplaced.push({ holder: holder.key, door: key });
      context.problems.warn({
        at: door.record.fields.get('DOOR')?.at ?? door.record.at,
        what: `${quoted(refIn(key))} is no door in ${quoted(refIn(holder.key))}: ${fault}.`,
      });
    }
  }
  for (const { holder, door } of misplaced) {
    if (working.has(door)) context.removeContents(holder, door);
    else context.removeComponent(door, 'Door');
  }
}

function faultOf(door: Archetype, { location, key }: Archetype, context: LinkContext): string | undefined {
  const { exit, fills } = door.components.Door;
  if (!location) return 'a door must lie directly in a location';
  if (context.hasMap(key))
    return exit !== 'none' || fills ? undefined : 'its Door has neither EXIT nor FILLS';
  if (exit === 'none') return 'its Door has no EXIT';
  return location.exits.some(({ direction }) => direction === exit) ? undefined : `there is no exit ${exit}`;
}
