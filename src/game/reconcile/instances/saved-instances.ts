import type { Key } from '../../../content/archetype.ts';
import { Failure } from '../../../problems/failure.ts';
import { zoneOf } from '../../../world/archetypes.ts';
import { startIdling } from '../../../world/instances/idle.ts';
import { instancingOf } from '../../../world/instances/instances.ts';
import { addInstance } from '../../../world/instances/open.ts';
import { setValues } from '../../../world/values/values.ts';
import type { CoreWorld } from '../../../world/world.ts';
import type { ImageTree } from '../../image/image-tree.ts';
import type { Row } from '../../image/world-state.ts';
import type { Records } from '../records.ts';
import type { Report } from '../report.ts';

export interface InstanceOutline {
  readonly id: number;
  /** The zone that it is a copy of now. It has none if all its locations are gone. */
  readonly zone: string | undefined;
  /** Its locations' keys, as they were saved. */
  readonly keys: readonly Key[];
}

/** An instance as an image has it. */
interface SavedInstance extends InstanceOutline {
  readonly rows: readonly Row[];
}

/** A zone may have been renamed, or have given some locations to another. */
export function presentZoneOf(keys: readonly Key[], records: Records): string | undefined {
  const present = keys.map((key) => records.keyFor(key));
  const zones = present.filter((key) => records.content.archetypes.get(key)?.location).map(zoneOf);
  return zones.includes(zoneOf(keys[0])) ? zoneOf(keys[0]) : zones[0];
}

export function instancesIn(tree: ImageTree, records: Records): SavedInstance[] {
  const rowsById = new Map<number, Row[]>();
  for (const row of tree.locations) {
    const id = tree.instanceOf(row);
    if (id !== 0 && !rowsById.get(id)?.push(row)) rowsById.set(id, [row]);
  }
  return [...rowsById].map(([id, rows]) => {
    const keys = rows.map((row) => tree.keyOf(row));
    return { id, zone: presentZoneOf(keys, records), rows, keys };
  });
}

/** Makes each saved instance's locations again, as its zone has them now. */
export function restoreInstances(
  world: CoreWorld,
  tree: ImageTree,
  saved: readonly SavedInstance[],
  records: Records,
  report: Report,
): void {
  for (const { id, zone, rows, keys } of saved) {
    const { key, kept, closed } = tree.managedValues('InstanceState', rows[0]) ?? {};
    if (zone === undefined) {
      if (kept && !closed)
        report.cost(`a kept instance of ${zoneOf(keys[0])} ends, as its locations are gone.`);
      continue;
    }
    const hasLostHeader = records.asSaved(keys[0])?.location?.instancing && !instancingOf(world, zone);
    if (kept && !closed && hasLostHeader)
      report.cost(`a kept instance of ${zone} is out of reach until the zone has Instance again.`);

    const ids = new Map(rows.map((row) => [records.keyFor(tree.keyOf(row)), tree.idOf(row)]));
    if (!addInstance(world, { id, zone, key: String(key), kept: !!kept, isClosed: !!closed }, ids))
      throw new Failure(
        `The world's instances need more than limits.instanceCells, which is ${world.limits.instanceCells}.`,
      );
  }
}

/** When a header gains `KEPT`, the copies that are open are kept too, if they can be found again. */
export function keepOpenCopies(world: CoreWorld, saved: readonly InstanceOutline[], records: Records): void {
  const { InstanceState } = world.shipped;
  for (const { id, keys } of saved) {
    const instance = world.instances.byId.get(id);
    if (!instance || !instancingOf(world, instance.zone)?.kept) continue;
    if (records.asSaved(keys[0])?.location?.instancing?.kept) continue;
    const locations = [...instance.locationsByKey.values()].map(({ entity }) => entity);
    if (instance.key === '' || locations.some((location) => InstanceState.guest[location] === 1)) continue;
    instance.kept = true;
    for (const location of locations) setValues(world, location, InstanceState, { kept: true });
  }
}

/** An edit may have removed the location that held the timer, or made another the entrance. */
export function resumeIdling(world: CoreWorld): void {
  const { idle } = world.shipped.InstanceState;
  for (const instance of world.instances.byId.values()) {
    const isIdle = instance.isClosed || instance.players === 0;
    if (isIdle && idle[instance.entrance.into] === 0) startIdling(world, instance);
  }
}
