import type { Entity } from '../../ecs/columns.ts';
import { NO_CELL } from '../../space/cells.ts';
import { destroy } from '../../world/containment/create.ts';
import { mustMove } from '../../world/containment/move.ts';
import { spill } from '../../world/containment/spill.ts';
import { contentsOf, exists, nestedIn } from '../../world/containment/tree.ts';
import { vaultsOf } from '../../world/containment/vaults.ts';
import { tell } from '../../world/events/events.ts';
import { tellOnReturn } from '../../world/events/unread.ts';
import { closeCopiesOfGuest } from '../../world/instances/close.ts';
import { releaseTree } from '../../world/instances/crossing.ts';
import { countPlayer } from '../../world/instances/idle.ts';
import { instanceOf } from '../../world/instances/instances.ts';
import { notify, runDeferred } from '../../world/methods/observers.ts';
import type { Player } from '../../world/players.ts';
import { goesHome, homeOf } from '../../world/resets/home.ts';
import { junk } from '../../world/resets/junk.ts';
import { nameSentences } from '../../world/text/core-sentences/names.ts';
import { thingSentences } from '../../world/text/core-sentences/things.ts';
import { listOf, theName } from '../../world/text/names.ts';
import type { CoreWorld } from '../../world/world.ts';
import { type SavedCharacter, saveCharacter } from './saved.ts';

/** Junks the unique things at any depth. What they held that is the player's to keep goes to `keeper`. */
function sendUniquesHome(world: CoreWorld, holder: Entity, keeper: Entity, isLeaving: boolean): void {
  for (const thing of contentsOf(world, holder)) {
    const isUnique = goesHome(world, thing);
    const growsThere = homeOf(world, thing) === holder;
    sendUniquesHome(world, thing, keeper, isUnique || (isLeaving && growsThere));
    if (isUnique) junk(world, thing);
    else if (isLeaving && !growsThere && exists(world, thing)) mustMove(world, thing, { into: keeper });
  }
}

const MOST_NAMED = 10;

/** After a hop, a restart or a dropped connection nobody is there to read it, so it is also kept for the next login. */
function tellWhatGoesHome(world: CoreWorld, character: Entity, packs: readonly Entity[]): void {
  const leaving = packs.flatMap((pack) => nestedIn(world, pack)).filter((thing) => goesHome(world, thing));
  if (leaving.length === 0) return;
  const names = leaving.slice(0, MOST_NAMED).map((thing) => theName(world, thing));
  if (leaving.length > MOST_NAMED)
    names.push(nameSentences.others(world, { count: leaving.length - MOST_NAMED }));
  const line = thingSentences.wentHome(world, { things: listOf(world, names) });
  tell(world, character, line);
  tellOnReturn(world, character, line);
}

/** Takes a character out of the world. A guest's belongings fall where they stood, and there is nothing to store. */
export function logOut(world: CoreWorld, player: Player): SavedCharacter | undefined {
  const { entity } = player;
  notify(world, 'logout', entity);
  runDeferred(world);

  const packs = [entity, ...vaultsOf(world, entity)];
  const isGuest = world.components.Player.guest[entity] === 1;

  const instance = instanceOf(world, entity);
  if (instance) {
    releaseTree(world, entity);
    countPlayer(world, instance, -1);
  }
  tellWhatGoesHome(world, entity, packs);
  for (const pack of packs) sendUniquesHome(world, pack, pack, false);
  if (isGuest)
    spill(
      world,
      entity,
      packs.flatMap((pack) => contentsOf(world, pack)),
    );

  const character = isGuest ? undefined : saveCharacter(world, entity);
  if (isGuest) closeCopiesOfGuest(world, entity);
  destroy(world, entity, isGuest ? 'rules' : 'store');
  world.watch.shift(player.cell, NO_CELL);
  world.players.remove(player);
  return character;
}
