// One process of the crowd for `rooms-64k`: bots that each type a command every 20 s. It prints their report.
import { runBots } from '../dist/testing/bots/run-bots.js';
import { COMMANDS } from './ours/rooms.js';

const TICKS_BETWEEN_COMMANDS = 100;

function typist(random) {
  let ticksToWait = random.below(TICKS_BETWEEN_COMMANDS);
  return {
    isLooking: false,
    learn() {},
    hear() {},
    look() {},
    decide() {
      if (ticksToWait-- > 0) return undefined;
      ticksToWait = TICKS_BETWEEN_COMMANDS - 1;
      return { request: { verb: 'command', text: random.pick(COMMANDS) }, isTimed: true };
    },
  };
}

const load = { ...JSON.parse(process.argv[2]), newPolicy: typist };
console.log(JSON.stringify(await runBots(load, (_total, _unit, work) => work({ update() {} }))));
