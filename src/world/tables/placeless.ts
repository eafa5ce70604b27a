import type { Archetype } from '../../content/archetype.ts';
import type { Entity } from '../../ecs/columns.ts';
import { rootOf } from '../containment/tree.ts';
import type { CoreView } from '../world.ts';

/** The record of tables' rows and of the world's own entity. Refs are read in upper case, so none can name it. */
export const PLACELESS: Archetype = {
  key: 'tickwright:placeless',
  was: [],
  at: { file: 'tickwright', line: 1, column: 1 },
  name: 'a record',
  description: '',
  aliases: [],
  qualifiers: [],
  looks: '',
  gender: 'it',
  isNarrative: false,
  isContainer: false,
  isNpc: false,
  isPlayer: false,
  isStackable: false,
  amount: 1,
  contents: [],
  vetoes: {},
  messages: {},
  waitsFor: [],
  equipment: [],
  components: {},
};

/** A row, or the world's own entity. Like a location, it has no units and no `Locate`. */
export function isPlaceless(world: CoreView, thing: Entity): boolean {
  return world.archetypes.all[world.components.Thing.archetype[thing]] === PLACELESS;
}

/** Whether a row holds it, at any depth, so that it is in no location. */
export function isInRow(world: CoreView, thing: Entity): boolean {
  return isPlaceless(world, rootOf(world, thing));
}
