import type { ColumnWatch } from '../ecs/column-watch.ts';
import type { Pilots } from '../player/pilots.ts';
import type { Views } from '../scene/views.ts';
import type { EventKind } from '../things/events.ts';
import type { CoreWorld } from '../things/world.ts';
import type { Departure, Input } from './inputs.ts';

/** What the engine's systems work with. Plugins' systems are handed only the world. */
export interface Engine {
  readonly world: CoreWorld;

  readonly pilots: Pilots;

  readonly views: Views;
  /** One for each field that some viewer may see. */
  readonly visibleFields: readonly ColumnWatch[];
  /** This tick's. Logins, and whatever is for those who log in, are left here until their turn. */
  inputs: Input[];
  readonly departures: Departure[];
  /** Since the start, for the metrics. */
  readonly eventCounts: Map<EventKind, number>;
}
