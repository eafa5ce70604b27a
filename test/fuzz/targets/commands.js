import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { socialRequestFrom } from '../../../dist/social/commands.js';
import { scenario } from '../../../dist/testing/index.js';

const zones = fileURLToPath(new URL('../../../zones', import.meta.url));
const LINES_IN_A_WORLD = 500;

export const samples = [
  'get 3 coins\nput 2nd coins in my satchel\ntake everything from satchel\ndrop all coins staff',
  'get staff\nwield last staff\nuse staff on sign\nremove 1-2 staff\njunk any staff\nlook at self',
  'tell any player hello\nwhisper to bram psst\nshout hey\ntalk odile\n1\nchoose 2\nbye',
  'walk 19,23\nrun 21 22\ngo up\nne\ntrade bram\noffer 1 coins\naccept\nconfirm\nhelp get',
  'pm bram hi\nfriend add bram\nchannel rank bram general\nprivacy off',
].map((text) => Buffer.from(text));

export const words = [
  'all',
  'my',
  'self',
  'from',
  'on',
  '0',
  '2147483648',
  '9th',
  '3-1',
  'constructor',
  'ß',
  '\n',
].map((word) => Buffer.from(` ${word} `));

let game;
let ada;
let linesLeft = 0;

/** The scenario throws if a command does, or if it breaks an invariant or is never answered. */
export function read(bytes) {
  for (const line of bytes.toString().split('\n', 20)) {
    if (linesLeft-- <= 0 || ada.status === 'closed') {
      game = scenario({ zones, rules: { speechBurst: 1e9 } });
      game.join('Bram');
      ada = game.enter('Ada');
      game.give(ada, 'SATCHEL');
      linesLeft = LINES_IN_A_WORLD;
    }
    socialRequestFrom(line);
    assert.notEqual(ada.does(line).reason, 'error');
  }
}
