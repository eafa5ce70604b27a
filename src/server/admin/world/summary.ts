import type { CoreWorld } from '../../../world/world.ts';
import { componentInfoOf } from './things.ts';
import type { WorldSummary } from './types.ts';

export function summaryOf(world: CoreWorld, name: string): WorldSummary {
  const { entities, instances, tables } = world;
  return {
    world: name,
    tick: world.tick,
    things: entities.count,
    players: world.players.count,
    locations: world.locationsByKey.size,
    instances: { awake: instances.byId.size, asleep: instances.sleeping.size },
    entity: world.components.Thing.id[world.entity],
    tables: Array.from(tables, ([{ schema }, { keyField, size }]) => ({
      name: schema.name,
      key: keyField.name,
      rows: size,
    })),
    components: entities.allComponents.map(({ schema }) => componentInfoOf(schema)),
  };
}
