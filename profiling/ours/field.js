import { spawn } from '../../dist/world/containment/transfer.js';
import { contentsOf } from '../../dist/world/containment/tree.js';
import { onTile } from '../../dist/world/locations/floor.js';
import { FIELD } from '../zones.js';
import { Rig } from './rig.js';

/** Players on the field who walk, take and drop. A client would know the ids from its scene; here they are looked up. */
export class FieldRig extends Rig {
  seat(count, tileOf, unitsCarried) {
    this.logIn(count, (player) => ({ location: FIELD, ...tileOf(player) }));
    for (let player = 0; player < count; player++)
      spawn(this.world, 'COIN', { into: this.entityOf(player) }, unitsCarried);
    this.tick();
  }

  tileOf(player) {
    const { x, y } = this.world.components.Locate;
    return { x: x[this.entityOf(player)], y: y[this.entityOf(player)] };
  }

  pileUnder(player) {
    const { x, y } = this.tileOf(player);
    return onTile(this.world, this.world.floor.piles, this.world.locationsByKey.get(FIELD).entity, x, y)[0];
  }

  take(player) {
    this.request(player, { verb: 'get', thing: this.world.components.Thing.id[this.pileUnder(player)] ?? 0 });
  }

  dropOne(player) {
    const [purse] = contentsOf(this.world, this.entityOf(player));
    this.request(player, { verb: 'drop', thing: this.world.components.Thing.id[purse], amount: 1 });
  }
}
