import { foldName } from '../../../protocol/names.ts';
import { instanceOf, isTemplate } from '../../../world/instances/instances.ts';
import type { CoreWorld } from '../../../world/world.ts';

/** Checks where the players of one process are, tick by tick. */
export class InstanceCheck {
  private present = new Set<string>();

  violationsIn(world: CoreWorld): string[] {
    const violations: string[] = [];
    const counts = new Map<number, number>();
    const players = world.players.all();
    for (const { name, key, entity } of players) {
      const location = world.locations[world.components.Locate.parent[entity]];
      const instance = instanceOf(world, entity);
      if (isTemplate(location))
        violations.push(`${name} is in ${location.archetype.key}, and not in a copy of it.`);
      if (!instance) continue;
      counts.set(instance.id, (counts.get(instance.id) ?? 0) + 1);
      if (instance.isClosed) violations.push(`${name} is in a closed instance of ${instance.zone}.`);
      // Later on, a game may take them visiting.
      const mustBeOwn = !this.present.has(key) && location.archetype.location?.instancing?.per === 'player';
      if (mustBeOwn && foldName(instance.key) !== key)
        violations.push(`${name} logged in to ${instance.key}'s instance of ${instance.zone}.`);
    }
    for (const { id, zone, players: counted } of world.instances.byId.values()) {
      if (counted !== (counts.get(id) ?? 0))
        violations.push(`An instance of ${zone} counts ${counted} players, but has ${counts.get(id) ?? 0}.`);
    }
    this.present = new Set(players.map(({ key }) => key));
    return violations;
  }
}
