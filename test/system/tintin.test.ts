import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { directions, shortDirections } from '../../src/content/directions.ts';
import { scenario } from '../../src/testing/index.ts';
import { referenceData } from '../content/loading.ts';
import { gameFolder } from '../server/sockets.ts';
import { freePort } from './support/free-port.ts';
import { worldProcess } from './support/world-process.ts';

const TINTIN = '/usr/games/tt++';
const FOREST = 'ZINARASOUTH:L7';

/** The way to the forest from every room, since a newcomer may start in any of several. */
function waysTo(goal, zones) {
  const { archetypes } = scenario({ zones }).core.content;
  const ways = new Map([[goal, '']]);
  for (const [reached] of ways) {
    for (const { key, location } of archetypes.values()) {
      const exit = location?.exits.find(({ to }) => to === reached);
      if (exit && !ways.has(key)) ways.set(key, shortDirections[directions.indexOf(exit.direction)]);
    }
  }
  return [...ways].map(([key, way]) => `{${key}}{${way}}`).join('');
}

/** It answers the prompts, and then steers by GMCP alone. What it hears is logged to `heard`. */
const scriptFor = (port, ways) => String.raw`#config {charset} {UTF-8}
#config {log mode} {plain}
#variable {ways} {${ways}}
#alias {note} {#line log heard {%0}}
#event {IAC WILL GMCP} {
  #send {\xFF\xFD\xC9\xFF\xFA\xC9Core.Supports.Set ["Char 1","Room 1"]\xFF\xF0\};
}
#event {IAC WILL ECHO} {note hidden}
#event {IAC SB GMCP Char.Vitals IAC SE} {#variable {vitals} {%0};note vitals $vitals[hp]/$vitals[maxhp]}
#event {IAC SB GMCP Room.Info IAC SE} {
  #variable {room} {%0};
  note room $room[key] $room[name];
  #if {"$room[key]" == "${FOREST}"} {#send take mushroom from undergrowth};
  #else {#send open door;#send $ways[$room[key]]};
}
#event {IAC SB GMCP Char.Items.Add IAC SE} {
  #variable {added} {%0};
  #if {"$added[location]" == "inv"} {note carrying $added[item][name];#send say très bon 日本};
}
#event {SESSION DISCONNECTED} {#end}
#action {^Name:} {#send new Tintin}
#action {^Choose a password:} {#send snowy the dog}
#action {^Type it again:} {#send snowy the dog}
#action {^You say: %1} {note said %1;#send quit}
#session {game} 127.0.0.1 ${port}
`;

test.skipIf(!referenceData || !existsSync(TINTIN))(
  "TinTin++ registers, walks WolfMUD's zones by GMCP, and takes a mushroom",
  { timeout: 90_000 },
  async () => {
    const zones = `${referenceData}/wolfmud/zones`;
    const [{ folder, write }, port] = [gameFolder(), await freePort()];
    const flags = ['--zones', zones, '--store', 'memory', '--tick', '20ms', '--telnet', `${port}`];
    const world = await worldProcess(folder, 'main', flags);
    onTestFinished(() => void world.stop('SIGKILL'));
    await world.start();
    write('play.tin', scriptFor(port, waysTo(FOREST, zones)));

    // `script` gives it the terminal that it needs.
    const command = `stty cols 100 rows 40; exec ${TINTIN} -G play.tin`;
    const env = { ...process.env, HOME: folder, TERM: 'xterm' };
    const tintin = spawn('script', ['-qec', command, 'screen'], { cwd: folder, env, timeout: 60_000 });
    onTestFinished(() => void tintin.kill());
    tintin.stdout.resume();
    await once(tintin, 'close');

    const screen = readFileSync(join(folder, 'screen'), 'utf8');
    expect(screen).toMatch(/Welcome, Tintin.*small mushroom.*Goodbye/s);
    const heard = readFileSync(join(folder, 'heard'), 'utf8').trim().split('\n');
    expect(heard).toEqual(
      expect.arrayContaining([
        'hidden',
        'vitals 30/30',
        expect.stringMatching(/^room ZINARA:/),
        `room ${FOREST} Forest undergrowth`,
        'carrying a small mushroom',
        'said très bon 日本',
      ]),
    );
    expect(await world.stop()).toBe(0);
  },
);
