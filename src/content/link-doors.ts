import { quoted } from '../problems/problems.ts';
import { type Draft, type Drafts, type Library, refIn } from './library.ts';
import type { Link, Links } from './link-contents.ts';
import type { Grounds } from './read-maps.ts';

/**
 * A door that blocks nothing wherever it is placed stays as a plain thing. If it does work somewhere,
 * only the copies that could not are left out.
 */
export function linkDoors({ problems }: Library, drafts: Drafts, links: Links, grounds: Grounds): void {
  const working = new Set<Draft>();
  const misplaced = new Set<Link>();
  for (const [holder, all] of links) {
    for (const link of all) {
      if (!link.thing.archetype.components.Door) continue;
      const fault = faultOf(link.thing, holder, grounds);
      if (!fault) {
        working.add(link.thing);
        continue;
      }
      misplaced.add(link);
      const at = link.thing.record.fields.get('DOOR')?.at ?? link.at;
      problems.warn({
        at,
        what: `${quoted(refIn(link.thing.record.key))} is no door in ${quoted(refIn(holder.record.key))}: ${fault}.`,
      });
    }
  }

  for (const { thing } of misplaced) if (!working.has(thing)) dropDoor(thing);
  for (const [holder, all] of misplaced.size > 0 ? links : []) {
    links.set(
      holder,
      all.filter((link) => !misplaced.has(link) || !working.has(link.thing)),
    );
  }
  for (const draft of drafts.values()) {
    const { location, components } = draft.archetype;
    if (!location || !components.Door) continue;
    const at = draft.record.fields.get('DOOR')?.at ?? draft.record.at;
    problems.warn({
      at,
      what: 'A Door on a location is ignored.',
      fix: 'Put it on a thing that is placed there.',
    });
    dropDoor(draft);
  }
}

function faultOf(door: Draft, holder: Draft, grounds: Grounds): string | undefined {
  const { exit, fills } = door.archetype.components.Door;
  const { location, key } = holder.archetype;
  if (!location) return 'a door must lie directly in a location';
  if (grounds.has(key)) return exit !== 'none' || fills ? undefined : 'its Door has neither EXIT nor FILLS';
  if (exit === 'none') return 'its Door has no EXIT';
  return location.exits.some(({ direction }) => direction === exit) ? undefined : `there is no exit ${exit}`;
}

function dropDoor({ archetype }: Draft): void {
  const { Door: _door, ...others } = archetype.components;
  archetype.components = others;
}
