import { archetypeOf, contentsOf, equipmentOf, valuesOf, type World } from 'tickwright';
import type { TestPlayer } from 'tickwright/testing';

// What a player should see, worked out from the columns with none of the scene's code, and what they do see.

const byId = (one, other) => one.id - other.id;
const USES = [undefined, 'held', 'worn', 'wielded'];

function componentsOf(world: World, thing: number, audiences: string[]) {
  const seen = world.entities.componentsOf(thing).flatMap((component) => {
    const { name, fields, seenBy } = component.schema;
    const values = valuesOf(world, thing, component);
    const shown = fields.filter((field) => audiences.includes(field.seenBy));
    if (shown.length === 0 && !audiences.includes(seenBy)) return [];
    return [[name, Object.fromEntries(shown.map((field) => [field.name, values[field.name]]))]];
  });
  return Object.fromEntries(seen);
}

function describe(world: World, thing: number, audiences: string[]) {
  const { Thing } = world.components;
  return {
    id: Thing.id[thing],
    key: archetypeOf(world, thing).key,
    amount: Math.max(1, Thing.amount[thing]),
    components: componentsOf(world, thing, audiences),
    equipment: equipmentOf(world, thing).map((each) => archetypeOf(world, each).key),
  };
}

export function trueView(world: World, name: string) {
  const { Locate, Private, Thing, Holding } = world.components;
  const { entity, window } = world.players.named(name);
  const reach = Math.ceil(world.rules.viewDistance / 8);
  const isNear = (thing) =>
    [Locate.x, Locate.y].every((axis) => Math.abs((axis[thing] >> 3) - (axis[entity] >> 3)) <= reach);
  const isShown = (thing) => !Private.has[thing] || Private.owner[thing] === Thing.id[entity];
  const placed = (thing, audiences) => ({
    ...describe(world, thing, audiences),
    x: Locate.x[thing],
    y: Locate.y[thing],
    facing: Private.has[thing] ? 0 : Locate.facing[thing],
  });
  const inside = (holder, audiences) =>
    contentsOf(world, holder).map((thing) => ({
      ...describe(world, thing, audiences),
      use: USES[Holding.use[thing]],
      contents: inside(thing, audiences),
    }));
  return {
    place: archetypeOf(world, Locate.parent[entity]).key,
    self: placed(entity, ['everyone', 'owner']),
    things: contentsOf(world, Locate.parent[entity])
      .filter((thing) => thing !== entity && isNear(thing) && isShown(thing))
      .map((thing) => placed(thing, ['everyone']))
      .sort(byId),
    inventory: inside(entity, ['everyone', 'owner']),
    window:
      window?.kind === 'container'
        ? contentsOf(world, world.entities.find(window.widgets[0].widgets[0].holder)).map((thing) => [
            Thing.id[thing],
            Thing.amount[thing],
          ])
        : undefined,
  };
}

export function toldView(player: TestPlayer) {
  const described = ({ id, key, amount, components, equipment }) => ({
    id,
    key,
    amount,
    components,
    equipment: equipment.map((each) => each.key),
  });
  const placed = (thing) => ({ ...described(thing), x: thing.x, y: thing.y, facing: thing.facing });
  const carried = (item) => ({ ...described(item), use: item.use, contents: item.contents.map(carried) });
  return {
    place: player.place.key,
    self: placed(player.self),
    things: player.things({ scenery: true }).map(placed).sort(byId),
    inventory: player.inventory().map(carried),
    window:
      player.modal?.kind === 'container'
        ? player.modal.contents.map(({ id, amount }) => [id, amount])
        : undefined,
  };
}
