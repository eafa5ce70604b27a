import type { Random } from '../../ecs/random.ts';
import * as wire from '../../protocol/generated/wire.ts';
import { readChanges } from '../../protocol/read-scene.ts';
import type { Request } from '../../protocol/requests.ts';

const SHARE_HANDLING = 0.02;
/** Taking an exit in every tick would be no player's pace. */
const TICKS_IN_A_ROOM = 10;
const FIXED = wire.Traits.Creature | wire.Traits.Scenery | wire.Traits.Door;

/** A request, and whether its reply is due in the next tick. A walk is answered on arrival, so it is not timed. */
export interface Decision {
  readonly request: Partial<Request>;
  readonly isTimed: boolean;
}

/** Plays any game from the little that it remembers: the place, what it carries, and one pile. It keeps no scene. */
export class BotPolicy {
  /** The bot wants to take something, so it reads scenes until it finds a pile. */
  isLooking = false;
  private width = 0;
  private height = 0;
  private exits: string[] = [];
  private pile = 0;
  private readonly carried = new Set<number>();

  /** `takeable` has the archetypes worth trying, and is shared by all who play one world. */
  constructor(
    private readonly random: Random,
    private readonly takeable: Set<number>,
  ) {}

  /** Once a tick. */
  decide(isBusy: boolean): Decision | undefined {
    const { random, pile } = this;
    if (this.width === 0) return undefined;
    if (pile !== 0) {
      this.pile = 0;
      return { request: { verb: 'get', thing: pile, amount: 1 }, isTimed: false };
    }
    if (random.fraction() < SHARE_HANDLING) return this.handleSomething();
    return isBusy ? undefined : this.roam();
  }

  learn(catalogue: wire.Catalogue): void {
    for (let at = 0; at < catalogue.archetypesLength(); at++) {
      const archetype = catalogue.archetypes(at) as wire.Archetype;
      if (archetype.traits() & FIXED) this.takeable.delete(archetype.index());
      else this.takeable.add(archetype.index());
    }
  }

  hear(personal: wire.Personal): void {
    const place = personal.place();
    if (place) this.arrive(place);
    if (personal.reset()) this.carried.clear();
    for (let at = 0; at < personal.goneLength(); at++) this.carried.delete(Number(personal.gone(at)));
    for (let at = 0; at < personal.itemsLength(); at++) {
      const item = personal.items(at) as wire.Item;
      if (item.shelf() === wire.Shelf.Carried) this.carried.add(Number(item.id()));
    }
  }

  /** The scene must be a whole tick's. */
  look(scene: wire.Scene): void {
    const { adds } = readChanges(scene.changesArray() as Uint8Array);
    this.pile = adds.find(({ archetype }) => this.takeable.has(archetype))?.id ?? 0;
    this.isLooking = this.pile === 0;
  }

  /** A bot that finds nothing to take asks for its inventory, so that every game has a request to time. */
  private handleSomething(): Decision | undefined {
    const { carried, random } = this;
    if (carried.size > 0 && (carried.size === 1 || random.below(2) === 0) && !this.isLooking) {
      const thing = random.pick([...carried]);
      // The server sends the item again if some is left. An item that cannot be dropped stays forgotten.
      carried.delete(thing);
      return { request: { verb: 'drop', thing, amount: 1 }, isTimed: true };
    }
    const hasLookedInVain = this.isLooking;
    this.isLooking = true;
    return hasLookedInVain ? { request: { verb: 'inventory' }, isTimed: true } : undefined;
  }

  private roam(): Decision | undefined {
    const { random, width, height, exits } = this;
    if (width * height > 1)
      return { request: { verb: 'walk', x: random.below(width), y: random.below(height) }, isTimed: false };
    if (exits.length === 0 || random.below(TICKS_IN_A_ROOM) > 0) return undefined;
    return { request: { verb: 'go', text: random.pick(exits) }, isTimed: true };
  }

  private arrive(place: wire.Place): void {
    this.width = place.width();
    this.height = place.height();
    this.exits = Array.from({ length: place.exitsLength() }, (_, at) => place.exits(at)?.direction() ?? '');
  }
}
