import { type Entity, NONE } from '../ecs/columns.ts';
import { NO_CELL } from '../space/cells.ts';
import { equipmentOf, slotsOf, slotsTakenBy } from '../world/containment/body.ts';
import {
  archetypeOf,
  cellOf,
  contentsOf,
  exists,
  isLocation,
  isOnFloor,
  nestedIn,
} from '../world/containment/tree.ts';
import { isUnitless } from '../world/containment/unitless.ts';
import { allLocations } from '../world/instances/instances.ts';
import { listsFor } from '../world/locations/floor.ts';
import type { CoreWorld } from '../world/world.ts';
import { checkTables } from './table-invariants.ts';

type Report = (thing: Entity, what: string) => void;

/** Follows every list from the locations and rows down. Returns the things that it reached, each once. */
function checkContainment(world: CoreWorld, report: Report): Set<Entity> {
  const { Inventory, Locate } = world.components;
  const reached = new Set(allLocations(world).map(({ entity }) => entity));
  for (const placeless of checkTables(world, report)) reached.add(placeless);
  for (const holder of reached) {
    let previous = NONE;
    for (let thing = Inventory.first[holder]; thing !== NONE; previous = thing, thing = Locate.next[thing]) {
      if (reached.has(thing)) {
        report(thing, 'is listed twice, or inside itself');
        return reached;
      }
      reached.add(thing);
      if (!exists(world, thing)) report(thing, 'is listed, but was destroyed');
      if (Locate.parent[thing] !== holder) report(thing, 'does not name the holder that lists it');
      if (Locate.previous[thing] !== previous) report(thing, 'does not link back to the one before it');
    }
    if (Inventory.last[holder] !== previous) report(holder, 'has the wrong end to its list');
  }
  return reached;
}

function checkCounts(world: CoreWorld, thing: Entity, report: Report): void {
  const { Inventory } = world.components;
  if (Inventory.count[thing] !== contentsOf(world, thing).length) report(thing, 'miscounts its contents');
  if (isLocation(world, thing)) return;
  if (Inventory.nested[thing] !== nestedIn(world, thing).length)
    report(thing, 'miscounts what is nested in it');
  const cell = isOnFloor(world, thing) ? cellOf(world, thing) : NO_CELL;
  if (listsFor(world, thing).cellOf[thing] !== cell) report(thing, 'is listed in the wrong cell');
}

function checkBody(world: CoreWorld, creature: Entity, report: Report): void {
  const free = { ...slotsOf(world, creature) };
  for (const thing of equipmentOf(world, creature)) {
    for (const [slot, count] of Object.entries(slotsTakenBy(world, thing) ?? {})) {
      free[slot] = (free[slot] ?? 0) - count;
      if (free[slot] < 0) report(creature, `uses more ${slot} than it has`);
    }
  }
}

function checkAmount(world: CoreWorld, thing: Entity, report: Report): void {
  const { Thing, Locate } = world.components;
  const mayBeEmpty = isLocation(world, thing) || isUnitless(world, thing) || Locate.outOfPlay[thing];
  if (Thing.amount[thing] === 0 && !mayBeEmpty) report(thing, 'is in play with no units');
}

/** Units found less those that the ledger expects, for each archetype in which they differ. */
function surplusUnits({ components, entities, ledger }: CoreWorld): Map<number, number> {
  const { has, archetype, amount } = components.Thing;
  const surplus = new Map(Array.from(ledger.present, ([record, units]) => [record, -units]));
  for (let thing = 1; thing <= entities.highest; thing++)
    if (has[thing] === 1) surplus.set(archetype[thing], (surplus.get(archetype[thing]) ?? 0) + amount[thing]);
  return new Map([...surplus].filter(([, units]) => units !== 0));
}

function checkConservation(world: CoreWorld): string[] {
  return Array.from(
    surplusUnits(world),
    ([index, units]) =>
      `${world.archetypes.all[index].key} has ${Math.abs(units)} units too ${units > 0 ? 'many' : 'few'}.`,
  );
}

/** Between ticks: every unit is there once, every thing is in one place, and no body is overdrawn. */
export function findViolations(world: CoreWorld): string[] {
  const violations: string[] = [];
  const report: Report = (thing, what) => {
    violations.push(`${archetypeOf(world, thing)?.key} (id ${world.components.Thing.id[thing]}) ${what}.`);
  };
  const things = checkContainment(world, report);
  if (violations.length > 0) return violations;

  if (things.size !== world.entities.count)
    violations.push(`${world.entities.count - things.size} things are nowhere.`);
  for (const thing of things) {
    checkCounts(world, thing, report);
    checkAmount(world, thing, report);
    if (world.components.Inventory.count[thing] > 0) checkBody(world, thing, report);
  }
  return [...violations, ...checkConservation(world)];
}
