import { seededRandom } from '../workloads.js';
import { roomFiles } from '../zones.js';
import { Rig } from './rig.js';

const [PLAYERS, ROOMS] = [64_000, 8000];
const TICKS_BETWEEN_COMMANDS = 25;
export const COMMANDS = [
  'n',
  'e',
  's',
  'w',
  'look',
  'inventory',
  'get ball',
  'drop ball',
  'examine statue',
  'say Fine day for it.',
];

export function rooms() {
  const random = seededRandom(1);
  const rig = new Rig(roomFiles(ROOMS));
  rig.logIn(PLAYERS, (player) => ({ location: `BENCH:R${player % ROOMS}`, x: 0, y: 0 }));

  function prepare() {
    for (
      let player = rig.world.tick % TICKS_BETWEEN_COMMANDS;
      player < PLAYERS;
      player += TICKS_BETWEEN_COMMANDS
    ) {
      rig.request(player, { verb: 'command', text: COMMANDS[random(COMMANDS.length)] });
    }
  }
  return { rig, prepare };
}
