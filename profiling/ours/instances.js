import { closeInstance, createInstance, displace } from '../../dist/index.js';
import { seededRandom } from '../workloads.js';
import { dungeonFiles } from '../zones.js';
import { Rig } from './rig.js';

const [COPIES, PLAYERS_IN_COPY, SIDE, REPLACED_EACH_TICK] = [1000, 2, 48, 5];

/** Pairs of players who walk about their own copies of a dungeon. In each tick five pairs move on to a fresh one. */
export function instances() {
  const random = seededRandom(1);
  const copies = [];
  let [opened, isPlaying] = [0, false];

  /** Returns the copy that the pair were in. */
  function sendToFreshCopy(world, pair) {
    const old = copies[pair];
    copies[pair] = createInstance(world, 'DUNGEON', { key: `run ${opened++}` });
    for (let member = 0; member < PLAYERS_IN_COPY; member++)
      displace(world, rig.entityOf(pair * PLAYERS_IN_COPY + member), copies[pair].entrance);
    return old;
  }

  function replaceCopies(world) {
    for (let each = 0; isPlaying && each < REPLACED_EACH_TICK; each++)
      closeInstance(world, sendToFreshCopy(world, opened % COPIES));
  }

  const rig = new Rig(dungeonFiles(SIDE, random), undefined, { systems: [replaceCopies] });
  rig.logIn(COPIES * PLAYERS_IN_COPY, () => undefined);
  for (let pair = 0; pair < COPIES; pair++) sendToFreshCopy(rig.world.public, pair);
  rig.tick();
  isPlaying = true;

  const { unfinished } = rig.world.components.Player;
  function prepare() {
    for (let player = 0; player < rig.names.length; player++) {
      if (unfinished[rig.entityOf(player)] === 0)
        rig.request(player, { verb: 'walk', x: random(SIDE), y: random(SIDE) });
    }
  }

  function verify() {
    const open = rig.world.instances.byId.size;
    if (open !== COPIES + REPLACED_EACH_TICK) throw new Error(`${open} copies are open.`);
  }
  return { rig, prepare, verify };
}
