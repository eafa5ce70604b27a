import { Play } from '../workloads.js';
import { fieldFiles, sleepingFiles } from '../zones.js';
import { FieldRig } from './field.js';

/** The same seeded play that the peers are given. */
export function walking(workload, otherFiles = {}, world = undefined) {
  const play = new Play(workload);
  const rig = new FieldRig({ ...fieldFiles(play), ...otherFiles }, world);
  rig.seat(play.players, (player) => ({ x: play.x[player], y: play.y[player] }), play.unitsCarried);

  let [acts, failures] = [0, 0];

  /** The last tick's takes and drops must have left a pile under each dropper, and none under each taker. */
  function countFailures() {
    acts += play.takes.length + play.drops.length;
    for (const player of play.takes) if (rig.pileUnder(player)) failures++;
    for (const player of play.drops) if (!rig.pileUnder(player)) failures++;
  }

  function prepare() {
    countFailures();
    play.advance();
    for (const player of play.walks)
      rig.request(player, { verb: 'walk', x: play.waypointX[player], y: play.waypointY[player] });
    for (const player of play.takes) rig.take(player);
    for (const player of play.drops) rig.dropOne(player);
  }

  /** Proves that the engine did the work: its players are where the peers' are, and have taken and dropped. */
  function verify() {
    countFailures();
    if (failures > 0) throw new Error(`${failures} of ${acts} takes and drops failed.`);
    const astray = rig.names.filter((_, player) => {
      const { x, y } = rig.tileOf(player);
      return x !== play.x[player] || y !== play.y[player];
    });
    if (astray.length > play.players / 100)
      throw new Error(`${astray.length} players did not keep up with the workload.`);
  }
  return { rig, prepare, verify };
}

export function sleeping() {
  return walking('walk-2k', sleepingFiles());
}
