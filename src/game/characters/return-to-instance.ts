import type { Entity } from '../../ecs/columns.ts';
import { returnTile } from '../../space/return-tile.ts';
import { mustMove } from '../../world/containment/move.ts';
import { arrivalFor, mayReturnTo } from '../../world/instances/entering.ts';
import { isTemplate } from '../../world/instances/instances.ts';
import { awakeInstance } from '../../world/instances/open.ts';
import type { CoreLocation, CoreWorld } from '../../world/world.ts';
import type { Login } from '../inputs.ts';

function locationToEnter(
  world: CoreWorld,
  player: Entity,
  { character, at }: Login,
): CoreLocation | undefined {
  if (character) {
    const visit = character.things[0].components[world.shipped.InstanceVisit.schema.name];
    const id = Number(visit?.instance);
    const left = world.instances.byId.get(id) ?? world.instances.sleeping.get(id);
    const instance = left && mayReturnTo(world, player, left) ? awakeInstance(world, id) : undefined;
    return instance?.isClosed ? undefined : instance?.locationsByKey.get(character.location);
  }
  const asked = at && world.locationsByKey.get(at.location);
  const arrival = asked && isTemplate(asked) ? arrivalFor(world, player, asked) : undefined;
  return arrival && 'entity' in arrival ? arrival : undefined;
}

/** A character logs in outside, at their way back. This takes them on inside, if the instance is open and theirs. */
export function returnToInstance(world: CoreWorld, player: Entity, login: Login): void {
  const location = locationToEnter(world, player, login);
  if (!location) return;
  const saved = login.character?.things[0].components.Locate;
  const { x, y } = saved ?? login.at ?? { x: 0, y: 0 };
  const tile = returnTile(location.grid, Number(x), Number(y), saved && Number(saved.facing));
  if (tile) mustMove(world, player, { into: location.entity, ...tile });
}
