import type * as wire from '../../protocol/generated/wire.ts';
import { readChanges, type SceneEvent } from '../../protocol/read-scene.ts';
import { unpackValues } from '../../protocol/values.ts';
import type { EventQueue } from '../event-queue.ts';
import type { Requests } from '../requests.ts';
import type { GameEvent, Thing } from '../types.ts';
import { joined, listOf, NO_BYTES } from '../vectors.ts';
import { Belongings } from './belongings.ts';
import { Catalogue } from './catalogue.ts';
import { Ground } from './ground.ts';
import { Route } from './route.ts';
import { Surroundings } from './surroundings.ts';
import { View } from './view.ts';

export interface TickParts {
  readonly personals: wire.Personal[];
  readonly scenes: wire.Scene[];
}

/** The client's copy of the world, which moves from one whole tick to the next. */
export class Replica {
  catalogue = new Catalogue();
  readonly view: View;
  readonly belongings: Belongings;
  readonly ground: Ground;
  readonly surroundings: Surroundings;
  readonly route = new Route();

  constructor(
    private readonly eventQueue: EventQueue,
    private readonly requests: Requests,
  ) {
    this.view = new View(eventQueue);
    this.belongings = new Belongings(eventQueue);
    this.ground = new Ground(eventQueue);
    this.surroundings = new Surroundings(eventQueue);
  }

  get selfId(): number | undefined {
    return this.belongings.self?.description.id;
  }

  self(): Thing | undefined {
    const { self } = this.belongings;
    if (!self) return undefined;
    const { id } = self.description;
    return this.view.withId(id)?.withPrivate(self.details) ?? this.belongings.withId(id);
  }

  /** The content may have changed. What is in view stays until the resets that follow. */
  welcome(welcome: wire.Welcome): void {
    this.catalogue = new Catalogue(welcome);
    this.ground.forgetMaps();
  }

  applyTick({ personals, scenes }: TickParts, isWantedWhole = false): void {
    for (const personal of personals) {
      const place = personal.place();
      if (place) this.ground.arrive(place);
      this.belongings.apply(personal, this.catalogue);
    }
    const changes =
      scenes.length > 0 && readChanges(joined(scenes.map((scene) => scene.changesArray() ?? NO_BYTES)));
    if (changes) {
      const { place } = this.ground;
      const viewer = { id: this.selfId, isInRoom: place?.width === 1 && place.height === 1 };
      this.view.apply(scenes[0], changes, this.catalogue, viewer, isWantedWhole);
    }
    this.belongings.endTick();
    this.surroundings.applyTick(personals, this.catalogue);
    if (this.route.tiles.length > 0) this.followRoute(personals);

    for (const personal of personals) this.requests.hear(personal);
    for (const personal of personals) this.announceNotices(personal);
    if (changes) for (const event of changes.events) this.announceEvent(event);
    for (const personal of personals) this.requests.answer(personal);
    this.view.endTick();
  }

  private followRoute(personals: readonly wire.Personal[]): void {
    const self = this.view.withId(this.selfId ?? 0);
    if (self) this.route.reach(self);
    for (const personal of personals) this.route.endIfOver(personal);
  }

  private announceNotices(personal: wire.Personal): void {
    for (const notice of listOf(personal.noticesLength(), (at) => personal.notices(at))) {
      const [actor, target] = [notice.actor(), notice.target()]
        .map(Number)
        .map((id) => this.view.withId(id)?.thing ?? this.belongings.withId(id));
      this.announce(notice.kind(), notice.valuesArray() ?? NO_BYTES, {
        actor,
        target,
        sentence: notice.sentence() ?? '',
      });
    }
  }

  private announceEvent({ kind, actor, target, values, sentence }: SceneEvent): void {
    const { view, selfId } = this;
    if (sentence && actor !== selfId && target !== selfId) this.eventQueue.post('line', sentence);
    this.announce(kind, values, { actor: view.lastSeen(actor), target: view.lastSeen(target), sentence });
  }

  private announce(kind: number, bytes: Uint8Array, rest: Omit<GameEvent, 'name' | 'values'>): void {
    const layout = this.catalogue.events[kind];
    const values = layout && unpackValues(layout, bytes)?.values;
    if (!values) throw new Error(`The server sent an event that does not fit layout ${kind}.`);
    this.eventQueue.postGameEvent(layout.name, { actor: rest.actor, target: rest.target, ...values });
    this.eventQueue.post('event', { name: layout.name, values, ...rest });
  }
}
