import { type Entity, NONE } from '../../../ecs/columns.ts';
import type { AnyComponent } from '../../../ecs/component.ts';
import { savedSchemas } from '../../../game/image/world-state.ts';
import { unpackInstance } from '../../../game/instances/packed.ts';
import { valueAsText } from '../../../protocol/field-values.ts';
import { archetypeOf } from '../../../world/containment/tree.ts';
import { readField } from '../../../world/values/values.ts';
import type { CoreWorld } from '../../../world/world.ts';
import { isAddedByEdit } from '../edits.ts';
import { tableFieldsOf } from '../fingerprint.ts';

/** All that must come through a rebuild. What still lies where its zone put it follows the zone's amount. */
function describe(world: CoreWorld, thing: Entity): string {
  const { Thing, Locate } = world.components;
  const { id, amount, placement } = Thing;
  const parts = [`in id ${id[Locate.parent[thing]]}`];
  if (placement[thing] === 0 && Locate.origin[thing] === 0) parts.push(`amount ${amount[thing]}`);
  for (const { table, field } of tableFieldsOf(world)) {
    const component = world.entities.componentNamed(table) as AnyComponent;
    if (component.has[thing] === 1)
      parts.push(`${field.name} ${valueAsText(readField(world, thing, component, field))}`);
  }
  return parts.join(', ');
}

/** Each thing in a sleeping instance, with its holder. */
function sleepingThingsOf({ instances, content, tick }: CoreWorld): Set<string> {
  const schemas = savedSchemas(content);
  const things = new Set<string>();
  for (const { packed } of instances.sleeping.values()) {
    const tree = unpackInstance(packed, schemas, tick);
    for (const row of tree.rows.filter((each) => !isAddedByEdit({ key: tree.keyOf(each) })))
      things.add(`${tree.keyOf(row)} (id ${tree.idOf(row)}) in id ${tree.idOf(tree.parentOf(row))}`);
  }
  return things;
}

/** What a reload or a clean restart lost or changed. The ledger would miss it, as a rebuild books what it drops. */
export function findLosses(before: CoreWorld, after: CoreWorld): string[] {
  const { Thing, FarSide } = before.components;
  const losses: string[] = [];
  for (let thing = 1; thing <= before.entities.highest; thing++) {
    if (Thing.has[thing] === 0 || FarSide.has[thing] === 1 || isAddedByEdit(archetypeOf(before, thing)))
      continue;
    const named = `${archetypeOf(before, thing).key} (id ${Thing.id[thing]})`;
    const rebuilt = after.entities.find(Thing.id[thing]);
    if (rebuilt === NONE) {
      losses.push(`lost ${named}.`);
      continue;
    }
    const [was, is] = [describe(before, thing), describe(after, rebuilt)];
    if (was !== is) losses.push(`changed ${named} from "${was}" to "${is}".`);
  }
  const asleep = sleepingThingsOf(after);
  for (const thing of sleepingThingsOf(before))
    if (!asleep.has(thing)) losses.push(`lost ${thing}, which was in a sleeping instance.`);
  return losses;
}
