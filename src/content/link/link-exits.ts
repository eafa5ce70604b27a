import { didYouMean, type Problems, quoted } from '../../problems/problems.ts';
import type { Exit, Key, LocationRecord, Tile } from '../archetype.ts';
import { type Direction, directionNamed, directions, opposite, STEP_X, STEP_Y } from '../directions.ts';
import type { LinkedRecord, LinkedRecords, LoadState } from '../load-state.ts';
import { type LoadedMap, ROOM_TILE, type WrittenExit } from '../maps/loaded-map.ts';
import type { LoadedMaps } from '../maps/read-maps.ts';
import type { JarField } from '../parse/jar-fields.ts';
import { firstUses } from '../parse/overrides.ts';
import { pairsOf } from '../parse/pairs.ts';
import { keywordsOf, SEPARATOR, splitTile, tidied, tileOf } from '../parse/values.ts';
import { keyOf, mapOwner, refIn, resolve } from '../resolve-refs.ts';

interface ExitLink extends WrittenExit {
  readonly to: Key;
}

const FIRST_SEPARATOR = new RegExp(SEPARATOR, 'u');

/** Gives every location its exits and its starting tiles. */
export function linkExits(state: LoadState, linkedRecords: LinkedRecords, loadedMaps: LoadedMaps): void {
  const locations = linkedRecords.values().filter(({ archetype }) => archetype.location);
  for (const linkedRecord of locations)
    update(linkedRecord, { starts: startsOf(linkedRecord, loadedMaps, state.problems) });
  markInstanced(state, locations);
  ensureStart(locations, loadedMaps, state.problems);

  const links = new Map(
    locations.map((linkedRecord) => [linkedRecord, linksOf(state, linkedRecord, linkedRecords, loadedMaps)]),
  );
  const doorways = new Map<string, Tile>();
  for (const [{ record }, all] of links) {
    for (const { from, to, direction } of all.toReversed()) {
      if (from) doorways.set(`${record.key} ${to}`, from).set(`${record.key} ${to} ${direction}`, from);
    }
  }

  for (const [linkedRecord, all] of links) {
    const exits = all.map(({ direction, to, from, arrival }): Exit => {
      const loadedMap = loadedMaps.get(to);
      const back = `${to} ${linkedRecord.record.key}`;
      const start = linkedRecords.get(to)?.archetype.location?.starts[0];
      const tile = loadedMap
        ? (arrival ??
          doorways.get(`${back} ${opposite(direction)}`) ??
          doorways.get(back) ??
          entrance(loadedMap, direction, start))
        : ROOM_TILE;
      return { direction, to, ...(from && { from }), arrival: tile };
    });
    update(linkedRecord, { exits });
  }
}

function update({ archetype }: LinkedRecord, change: Partial<LocationRecord>): void {
  archetype.location = { ...(archetype.location as LocationRecord), ...change };
}

/** Someone who heads east comes in at the west edge. */
function entrance(loadedMap: LoadedMap, direction: Direction, start: Tile | undefined): Tile {
  const back = directions.indexOf(opposite(direction));
  const isLevel = direction !== 'up' && direction !== 'down';
  return isLevel ? loadedMap.openTile(STEP_X[back], STEP_Y[back]) : (start ?? loadedMap.openTile());
}

function startsOf({ record }: LinkedRecord, loadedMaps: LoadedMaps, problems: Problems): Tile[] {
  const field = record.fields.get('START');
  const loadedMap = loadedMaps.get(record.key);
  if (!loadedMap) return field ? [ROOM_TILE] : [];

  const written = keywordsOf(field).flatMap(({ text, at }) => {
    const tile = tileOf(text);
    if (!tile)
      problems.unreadable({ at, what: `Start: ${quoted(text)} is not a tile.`, fix: 'Write it as 5,5.' });
    return tile ? [{ tile, at }] : [];
  });
  const starts = [...written, ...loadedMap.marks.starts].filter(({ tile, at }) =>
    loadedMap.accepts(tile, 'Start', at, problems),
  );
  return starts.length > 0 || !field ? starts.map(({ tile }) => tile) : [loadedMap.openTile()];
}

function markInstanced({ zones }: LoadState, locations: readonly LinkedRecord[]): void {
  const byZone = new Map(
    zones.filter(({ disabled }) => !disabled).map(({ ref, instancing }) => [ref, instancing]),
  );
  for (const location of locations) {
    const instancing = byZone.get(location.record.zone);
    if (instancing) update(location, { instancing });
  }
}

/** In a zone with `Instance`, a start is only the way into each copy. */
function ensureStart(all: readonly LinkedRecord[], loadedMaps: LoadedMaps, problems: Problems): void {
  const locations = all.filter(({ archetype }) => !archetype.location?.instancing);
  const [first] = locations;
  if (!first && all.length > 0) {
    const what = 'Every location is in a zone with Instance, so new players have nowhere to appear.';
    problems.error({
      at: all[0].record.at,
      what,
      fix: 'Add a zone without Instance, with a location that has "Start:".',
    });
  }
  if (!first || problems.hasErrors || locations.some(({ archetype }) => archetype.location?.starts.length))
    return;
  const what = `No location has Start, so new players appear in ${quoted(refIn(first.record.key))}.`;
  problems.warn({ at: first.record.at, what, fix: 'Add "Start:" to a location.' });
  update(first, { starts: [loadedMaps.get(first.record.key)?.openTile() ?? ROOM_TILE] });
}

function linksOf(
  state: LoadState,
  { record }: LinkedRecord,
  linkedRecords: LinkedRecords,
  loadedMaps: LoadedMaps,
): ExitLink[] {
  const { problems } = state;
  const owner = mapOwner(state, record);
  const links = new Map<string, ExitLink>();
  const written = (name: string): WrittenExit[] => readExits(record.fields.get(name), problems);

  const fit = (
    location: Key,
    tile: Tile | undefined,
    { direction, at }: WrittenExit,
    end: string,
  ): Tile | undefined => {
    if (tile && !loadedMaps.has(location)) {
      problems.warn({
        at,
        what: `${quoted(refIn(location))} has no Map, so the tile ${tile.x},${tile.y} is ignored.`,
      });
    }
    return tile && loadedMaps.get(location)?.accepts(tile, `The ${end} ${direction}`, at, problems)
      ? tile
      : undefined;
  };
  const add = (exit: WrittenExit, replaces: boolean): void => {
    const from = fit(record.key, exit.from, exit, 'exit');
    const slot = `${exit.direction} ${from?.x} ${from?.y}`;
    if (links.has(slot) && !replaces) return;
    const to = resolve(state, owner, { text: exit.ref, at: exit.at }, `The exit ${exit.direction}`, 'warn');
    if (to && linkedRecords.get(to)?.archetype.location) {
      warnIfWalledOff(exit, loadedMaps.get(record.key), problems);
      links.set(slot, { ...exit, to, from, arrival: fit(to, exit.arrival, exit, 'arrival of the exit') });
    } else if (to) {
      const what = `The exit ${exit.direction} leads to ${quoted(exit.ref)}, which is not a location.`;
      problems.warn({ at: exit.at, what, fix: 'Give that record "Exits:", even an empty one.' });
    }
  };

  for (const exit of [
    ...written('EXITS'),
    ...written('EXIT'),
    ...(loadedMaps.get(record.key)?.marks.exits ?? []),
  ]) {
    add(exit, false);
  }
  // Backwards, so that the first link in a direction is the one that stays.
  for (const exit of written('ZONELINKS').reverse()) {
    const withColon = exit.ref.replace(FIRST_SEPARATOR, ':');
    add({ ...exit, ref: keyOf(state, record, { text: withColon, at: exit.at }) ?? exit.ref }, true);
  }
  return [...links.values()];
}

function warnIfWalledOff(
  { direction, from, at }: WrittenExit,
  loadedMap: LoadedMap | undefined,
  problems: Problems,
): void {
  if (!loadedMap || from || direction === 'up' || direction === 'down') return;
  const facing = directions.indexOf(direction);
  if (loadedMap.hasOpenEdge(STEP_X[facing], STEP_Y[facing])) return;
  problems.warn({
    at,
    what: `Nobody can take the exit ${direction}: that edge of the map is all blocked.`,
    fix: 'Open a tile there, or name the tile that it is taken from, as in E→7,2→HALL.',
  });
}

/** Reads `E→CAVE`, with a tile to leave from and one to arrive at if wanted: `D→12,7→CAVE→3,4`. */
function readExits(field: JarField | undefined, problems: Problems): WrittenExit[] {
  const exits = pairsOf(field, (key) => directionNamed(key) !== undefined).flatMap(
    ({ key, value, text, at }) => {
      const direction = directionNamed(key);
      if (!direction) {
        const fix = didYouMean(key, directions) ?? 'Write a direction and a ref, such as NE→HALL.';
        problems.warn({
          at,
          what: `${quoted(key || text)} is not a direction, so that exit is ignored.`,
          fix,
        });
        return [];
      }
      const [first, ...others] = tidied(value).split('→');
      const from = tileOf(first);
      const { ref, tile: arrival } = splitTile((from ? others : [first, ...others]).join('→'));
      if (!ref) problems.warn({ at, what: `The exit ${direction} leads nowhere, so it is ignored.` });
      return ref ? [{ direction, ref, from, arrival, text, at }] : [];
    },
  );
  // Every exit is kept, because one that leads to no record gives way to the next in its direction.
  firstUses(exits, ({ direction, from }) => `${direction} ${from?.x} ${from?.y}`, problems);
  return exits.map(({ text: _text, ...exit }) => exit);
}
