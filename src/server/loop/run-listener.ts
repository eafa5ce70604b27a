import type { Input } from '../../game/inputs.ts';
import type { Forcing } from '../../game/reconcile/load-things.ts';
import type { CoreWorld } from '../../world/world.ts';
import type { ContentFiles } from '../read-content.ts';

/** Is told of all that decides a run, as recorders must be. A tick that throws has no `afterTick`. */
export interface RunListener {
  beforeTick(world: CoreWorld, inputs: readonly Input[]): void;
  afterTick(world: CoreWorld): void;
  /** The world has been rebuilt from new content. */
  reloaded?(world: CoreWorld, files: ContentFiles, forcing: Forcing): void;
  /** The world runs new code, and has not ticked with it yet. */
  restarted?(files: ContentFiles): void;
}
