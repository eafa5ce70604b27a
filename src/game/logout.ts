import type { Entity } from '../ecs/columns.ts';
import { NO_CELL } from '../space/cells.ts';
import { destroy } from '../things/create.ts';
import { endFights } from '../things/fights.ts';
import { homeOf, junk } from '../things/junk.ts';
import { mustMove } from '../things/move.ts';
import type { Player } from '../things/players.ts';
import { spill } from '../things/spill.ts';
import { childrenOf, contentsOf, exists } from '../things/tree.ts';
import type { World, WorldView } from '../things/world.ts';
import { type SavedCharacter, saveCharacter } from './saved.ts';

/** A unique thing belongs to the world. One with no Reset is kept, as it would never return. */
function goesHome(world: WorldView, thing: Entity): boolean {
  return homeOf(world, thing) !== 0 && world.components.Reset.spawn[thing] === 0;
}

/** Junks the unique things at any depth. What they held that is the player's to keep goes to `keeper`. */
function sendUniquesHome(world: World, holder: Entity, keeper: Entity, isLeaving: boolean): void {
  for (const thing of contentsOf(world, holder)) {
    const isUnique = goesHome(world, thing);
    const growsThere = homeOf(world, thing) === holder;
    sendUniquesHome(world, thing, keeper, isUnique || (isLeaving && growsThere));
    if (isUnique) junk(world, thing);
    else if (isLeaving && !growsThere && exists(world, thing)) mustMove(world, thing, { into: keeper });
  }
}

/** Takes a character out of the world. A guest's belongings fall where they stood, and there is nothing to store. */
export function logOut(world: World, player: Player): SavedCharacter | undefined {
  const { entity } = player;
  const { Player, Vault } = world.components;
  const packs = [entity, ...childrenOf(world, entity).filter((child) => Vault.has[child] === 1)];
  const isGuest = Player.guest[entity] === 1;
  endFights(world, entity);
  for (const pack of packs) sendUniquesHome(world, pack, pack, false);
  if (isGuest)
    spill(
      world,
      entity,
      packs.flatMap((pack) => contentsOf(world, pack)),
    );

  const character = isGuest ? undefined : saveCharacter(world, entity);
  destroy(world, entity, isGuest ? 'rules' : 'store');
  world.watch.shift(player.cell, NO_CELL);
  world.players.remove(player);
  return character;
}
