import type { ImageTree } from '../image/image-tree.ts';
import type { Row } from '../image/world-state.ts';
import type { Records } from './records.ts';

/** Whose a saved thing is: a player's, as their body or in their pack; left by a player; or the zone's own. */
export type Owner = 'carried' | 'left' | 'zone';

/** It is on the very spot where it belongs. */
function isAtHome(tree: ImageTree, row: Row): boolean {
  const { origin, originX, originY, x, y } = tree.saved.Locate;
  return origin[row] === tree.idOf(tree.parentOf(row)) && originX[row] === x[row] && originY[row] === y[row];
}

/**
 * A store does not say who has held a thing. So whatever no zone put where it lies counts as left by a player,
 * unless the world would take it back: it is a creature, is a creature's own gear, or has a Reset.
 */
export function ownerOf(tree: ImageTree, records: Records, row: Row, holder: Owner): Owner {
  const { Player, Reset, Locate } = tree.saved;
  if (holder === 'carried' || Player.has[row] === 1) return 'carried';
  if (Reset.has[row] === 1 || Locate.outOfPlay[row] === 1) return 'zone';
  if (holder === 'zone' && isAtHome(tree, row)) return 'zone';
  const [key, around] = [tree.keyOf(row), records.asSaved(tree.keyOf(tree.parentOf(row)))];
  const isGear = around?.isNpc && around.contents.some((placement) => placement.key === key);
  return isGear || records.asSaved(key)?.isNpc ? 'zone' : 'left';
}
