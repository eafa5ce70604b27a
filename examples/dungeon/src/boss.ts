import {
  contentsOf,
  definePlugin,
  type Entity,
  isWalking,
  query,
  removeComponent,
  type SimulatedPlayer,
  type Steps,
  say,
  setValues,
  spotOf,
  valuesOf,
  type World,
  walkTo,
} from 'tickwright';
import { endFights, isFighting } from 'tickwright/plugins';

/** Only an NPC that some player could see is `Awake`, so an empty crypt costs nothing. */
function patrol(world: World): void {
  const { Patrol } = world.components;
  for (const npc of query(world, [world.shipped.Awake, Patrol])) {
    if (isWalking(world, npc) || isFighting(world, npc)) continue;
    const { route, next } = valuesOf(world, npc, Patrol);
    if (route.length === 0) continue;
    walkTo(world, npc, route[next % route.length], { stopsToFight: true });
    Patrol.next[npc] = (next + 1) % route.length;
  }
}

/** Those who are called run to where the cry came from, and hunt whoever they meet. */
function callForHelp(world: World, caller: Entity): void {
  const { Coward, Hunt, Thing } = world.components;
  const spot = spotOf(world, caller);
  say(world, caller, valuesOf(world, caller, Coward).cry);
  for (const thing of contentsOf(world, spot.into)) {
    if (Thing.archetype[thing] !== Coward.helpers[caller]) continue;
    setValues(world, thing, Hunt);
    walkTo(world, thing, spot, { stopsToFight: true });
  }
}

function flee(world: World): void {
  const { Coward, Health, Hunt, Patrol } = world.components;
  for (const npc of query(world, [world.shipped.Awake, Coward])) {
    const isBadlyHurt = 100 * Health.current[npc] < Coward.below[npc] * Health.maximum[npc];
    if (!isBadlyHurt || Coward.hasFled[npc]) continue;
    Coward.hasFled[npc] = 1;
    callForHelp(world, npc);
    for (const habit of [Patrol, Hunt]) removeComponent(world, npc, habit);
    endFights(world, npc);
    walkTo(world, npc, valuesOf(world, npc, Coward).refuge);
  }
}

function* seekTheKing(player: SimulatedPlayer): Steps {
  yield player.type('go down', 'down');
  yield player.type('walk', 'walk 17 4');
  const king = player.seen('attack').find((npc) => player.recordOf(npc)?.components.Coward);
  if (!king) return;
  yield player.doTo('attack', king, { kind: 'attack the king' });
  for (let ticks = 0; ticks < 40; ticks++) yield;
}

/** The route, the refuge and the helpers are all in zones/crypt.wrj. */
export const boss = definePlugin({
  name: 'boss',
  needs: ['npcs', 'combat'],
  systems: [flee, patrol],
  simulate: [{ weight: 2, play: seekTheKing }],
});
