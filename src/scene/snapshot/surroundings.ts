import type { Entity } from '../../ecs/columns.ts';
import { ALTERED } from '../../world/changes.ts';
import type { CoreView, CoreWorld } from '../../world/world.ts';
import type { Details } from './details.ts';

/** The world, or one of its locations. */
type Surrounding = Pick<CoreView, 'entity'>;

function areEqual(one: Uint8Array, other: Uint8Array): boolean {
  return one.length === other.length && one.every((byte, index) => byte === other[index]);
}

/** The details of the world's own entity and of locations. They stand on no floor, so no scene carries them. */
export class Surroundings {
  /** Those whose details changed in this tick. A value that nobody sees is no change. */
  readonly changed = new Set<Entity>();
  /** Of those that a viewer has needed. A closed instance's go with its locations. */
  private readonly known = new WeakMap<Surrounding, Uint8Array>();

  constructor(
    private readonly world: CoreWorld,
    private readonly details: Details,
  ) {}

  /** Call it before the snapshot empties the tick's changes. */
  findChanges(): void {
    const { world, changed } = this;
    const { things, flags } = world.changes;
    if (changed.size > 0) changed.clear();
    for (let index = 0; index < things.length; index++) {
      const thing = things.items[index];
      if ((flags[thing] & ALTERED) === 0 || world.components.Locate.has[thing] === 1) continue;
      const surrounding = thing === world.entity ? world : world.locations[thing];
      const before = surrounding && this.known.get(surrounding);
      if (!before) continue;
      this.known.delete(surrounding);
      if (!areEqual(before, this.detailsOf(surrounding))) changed.add(thing);
    }
  }

  /** Whether a player sees one that changed. */
  haveChangedFor(player: Entity): boolean {
    const { world, changed } = this;
    if (changed.size === 0) return false;
    return changed.has(world.entity) || changed.has(world.components.Locate.parent[player]);
  }

  /** What to send a viewer, if anything. One that `isNew` to it has nothing of it yet. */
  newsOf(surrounding: Surrounding, isNew: boolean): Uint8Array | undefined {
    if (!isNew && !this.changed.has(surrounding.entity)) return undefined;
    const details = this.detailsOf(surrounding);
    return isNew && details.length === 0 ? undefined : details;
  }

  private detailsOf(surrounding: Surrounding): Uint8Array {
    const details = this.known.get(surrounding) ?? this.details.whole(surrounding.entity);
    this.known.set(surrounding, details);
    return details;
  }
}
