import type { Input } from '../../game/inputs.ts';
import type { ConversionPlan } from '../../game/reconcile/instances/converted-instances.ts';
import type { Forcing } from '../../game/reconcile/load-things.ts';
import type { CoreWorld } from '../../world/world.ts';
import type { ContentFiles } from '../read-content.ts';

/** What decides a reload, beside its files. */
export interface ReloadTerms extends Forcing {
  readonly conversions?: ConversionPlan;
}

/** Is told of every input, reload and restart, which is what a recorder needs. A tick that throws has no `afterTick`. */
export interface RunListener {
  beforeTick(world: CoreWorld, inputs: readonly Input[]): void;
  afterTick(world: CoreWorld): void;
  /** The world has been rebuilt from new content. */
  reloaded?(world: CoreWorld, files: ContentFiles, terms: ReloadTerms): void;
  /** The world runs new code, and has not ticked with it yet. */
  restarted?(files: ContentFiles): void;
}
