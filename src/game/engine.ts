import type { ColumnWatch } from '../ecs/column-watch.ts';
import type { PlayerControllers } from '../player/controllers.ts';
import type { Views } from '../scene/viewers/views.ts';
import type { EventKind } from '../world/events/events.ts';
import type { CoreWorld } from '../world/world.ts';
import type { EditReport } from './edits/edit.ts';
import type { Departure, Input } from './inputs.ts';

/** What the engine's systems work with. Plugins' systems are handed only the world. */
export interface Engine {
  readonly world: CoreWorld;

  readonly controllers: PlayerControllers;

  readonly views: Views;
  /** One for each field that some viewer may see, and for each table's key. */
  readonly visibleFields: readonly ColumnWatch[];
  /** This tick's. Logins, and whatever is for those who log in, are left here until their turn. */
  inputs: Input[];
  readonly departures: Departure[];
  readonly editReports: EditReport[];
  /** Since the start, for the metrics. */
  readonly eventCounts: Map<EventKind, number>;
}
