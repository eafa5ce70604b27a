import { type Entity, NONE } from '../../ecs/columns.ts';
import type { Destination } from '../containment/move-checks.ts';
import { ALL, claim, type Moved, type PileReading, transfer } from '../containment/transfer.ts';
import { cellOf, isInside } from '../containment/tree.ts';
import { announce, tell, type Wording, type WorldEvent } from '../events/events.ts';
import type { CoreWorld } from '../world.ts';
import { type Refusal, refused } from './outcome.ts';

/** Something came onto a tile that may have a trigger. `moveOn` is called once everyone has moved. */
export interface TileEntry {
  readonly mover: Entity;
  readonly instigator: Entity;
  /** Where a refusal sends it back to. */
  readonly from?: Destination;
}

/** All that an actor may change while others are moving too: what it carries, and the floor. */
export class Effects {
  constructor(
    protected readonly world: CoreWorld,
    protected readonly actor: Entity,
  ) {}

  /** Claims a pile as it was read, and only then fills the actor's pack. */
  pickUp(reading: PileReading, amount = ALL): Moved | Refusal {
    return claim(this.world, reading, this.actor, amount);
  }

  /** Leaves something that the actor carries where the actor stands. */
  putDown(thing: Entity, amount = ALL): Moved | Refusal {
    const { world, actor } = this;
    const { Locate, Player, Creature } = world.components;
    if (!isInside(world, thing, actor)) return refused('not-carried');
    const into = Locate.parent[actor];
    const isPrivate = world.locations[into].privateDropsMs > 0 && Player.has[actor] && !Creature.has[thing];
    const drop = { into, x: Locate.x[actor], y: Locate.y[actor], privateTo: isPrivate ? actor : NONE };
    const moved = transfer(world, thing, drop, amount);
    if (moved.kind === 'done' && world.floor.triggers.first[cellOf(world, actor)] !== NONE) {
      world.tileEntries.push({ mover: moved.thing, instigator: actor });
    }
    return moved;
  }

  tell(text: string): void {
    tell(this.world, this.actor, text);
  }

  announce({ kind, target, thing, amount, text }: Omit<WorldEvent, 'actor'>, wording?: Wording): void {
    announce(this.world, { kind, actor: this.actor, target, thing, amount, text }, wording);
  }
}
