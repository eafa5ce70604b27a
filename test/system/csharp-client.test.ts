import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { pathOf } from '../protocol/conformance/visit.ts';
import { firstVersion, secondVersion } from './csharp/schemas.ts';
import { useCluster } from './support/cluster.ts';
import { freePort } from './support/free-port.ts';
import { copyOfGame, emptyFolder, run, tickwright } from './support/game-folder.ts';
import { mono, useCsharpClient } from './support/mono.ts';
import { worldProcess } from './support/world-process.ts';

const FARM = 'examples/farm';
const compile = useCsharpClient();
const sources = (...names: string[]) => names.map((name) => `test/system/csharp/${name}.cs`);

function typesOf(game: string) {
  const folder = emptyFolder();
  run(`${tickwright} generate --csharp "${folder}"`, game);
  return join(folder, 'GameTypes.g.cs');
}

/** A game of these files alone, with this package installed. */
function gameOf(files: Record<string, string>) {
  const folder = copyOfGame(emptyFolder());
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

async function serve(folder: string, flags = ['--store', 'memory']) {
  const world = await worldProcess(folder, 'main', [...flags, '--tick', '20ms', '--guests']);
  onTestFinished(() => void world.stop('SIGKILL'));
  await world.start();
  return world;
}

function edit(file: string, from: string, to: string) {
  writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
}

/** The farm, where a cast takes little time. */
function quickFarm() {
  const folder = copyOfGame(FARM);
  edit(join(folder, 'zones/farm.wrj'), 'FISH→PERCH', 'FISH→PERCH CASTTIME→100ms');
  return folder;
}

async function expectToPass(...story: Parameters<typeof mono>) {
  expect((await mono(...story)).at(-1)).toBe('passed');
}

test('the C# client agrees with the conformance stream', async () => {
  const stream = readFileSync(pathOf('stream.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const messages = join(emptyFolder(), 'messages');
  writeFileSync(messages, stream.map(({ message }) => message).join('\n'));

  const held = await mono(compile(sources('Conformance', 'ScriptedSocket')), [messages]);
  for (const [index, step] of stream.entries())
    expect(JSON.parse(held[index]), step.note).toEqual(step.expect);
});

test('the console sample catches a fish', async () => {
  const program = compile(['clients/csharp/Samples~/Console/Angler.cs', typesOf(FARM)]);
  const lines = await mono(program, [(await serve(quickFarm())).url]);
  expect(lines).toEqual(
    expect.arrayContaining([
      'You land a fish!',
      '* Angler caught one',
      '* cast from 16,10: ok',
      '* carrying a perch (1)',
    ]),
  );
});

describe('against live servers', () => {
  const startCluster = useCluster();
  let compiled: string | undefined;
  const stories = () => (compiled ??= compile([...sources('Story', 'LiveStories'), typesOf(FARM)]));

  test('it walks and casts on the farm, through a restart and a crash', async () => {
    const farm = await serve(quickFarm(), ['--store', 'farm.sqlite']);
    await expectToPass(stories(), ['FishThroughARestart', farm.url], {
      stop: () => farm.stop(),
      start: () => farm.start(),
      crash: () => farm.stop('SIGKILL').then(farm.start),
    });
  });

  test.each(['AnswerWindows', 'MakeFriends'])('%s', async (story) => {
    await expectToPass(stories(), [story, (await serve(FARM)).url]);
  });

  test('every refusal is a reply, and a burst of requests keeps within the limits', async () => {
    await expectToPass(stories(), ['BeRefused', (await serve(FARM)).url, `127.0.0.1:${await freePort()}`]);
  });

  test('it hops to another world with what it carries', async () => {
    const { north, south } = await startCluster({ isStarted: false });
    await Promise.all([north.start(), south.start()]);
    await expectToPass(stories(), ['Hop', north.url]);
  });

  test('a tick in which a crowd walks allocates nothing', async () => {
    const geese = Array.from(
      { length: 400 },
      (_, index) => `GOOSE→${2 + (index % 20)},${2 + Math.floor(index / 20)}`,
    );
    const zone = `Zone: Test\nRef: TEST\n%%\nRef: FIELD\nName: Field\nMap: field.map\nLegend: .→grass\nStart: 12,12
Inventory: ${geese.join(' ')}\n%%\nRef: GOOSE\nName: a goose\nHealth: MAXIMUM→5\nWander: RANGE→3\n`;
    const field = await serve(
      gameOf({ 'zones/test.wrj': zone, 'zones/field.map': `${'.'.repeat(24)}\n`.repeat(24) }),
    );

    const [figures] = await mono(stories(), ['WatchACrowd', field.url]);
    const [medianBytes, meanBytes, steps] = figures.split(' ').map(Number);
    expect(steps).toBeGreaterThan(20);
    expect(medianBytes).toBe(0);
    // An acknowledgement or a ping allocates a little.
    expect(meanBytes).toBeLessThan(200);
  });
});

describe('against a scripted server', () => {
  const names = readFileSync(sources('ScriptedStories')[0], 'utf8').match(/(?<=public static void )\w+/g)!;
  let stories: string;
  beforeAll(() => {
    stories = compile(sources('Story', 'ScriptedStories', 'ScriptedServer', 'ScriptedSocket'), {
      withInternals: true,
    });
  });

  test.each(names)('%s', (story) => expectToPass(stories, [story]));
});

test('generated types take awkward names, leave out what is hidden, and outlast a reload and a change of schemas', async () => {
  const first = gameOf(firstVersion);
  const types = typesOf(first);
  expect(readFileSync(types, 'utf8')).not.toMatch(/curse|only the server knows|Plot|twist/i);
  expect(readdirSync(first)).not.toContain('generated.d.ts');

  const stories = compile([...sources('Story', 'SchemaStories'), types]);
  const second = gameOf(secondVersion);
  const { url } = await serve(first, ['--store', 'memory', '--watch']);
  await expectToPass(stories, ['ReadAndSendEveryType', url]);
  await expectToPass(stories, ['KeepAPanelAndAPileThroughAReload', url], {
    'rename the cup': () => edit(join(first, 'zones/test.wrj'), 'a cup', 'a mug'),
  });
  await expectToPass(stories, ['OutlastAChangeOfSchemas', (await serve(second)).url]);

  const check = `${tickwright} generate --check --csharp "${dirname(types)}"`;
  run(check, first);
  expect(() => run(check, second)).toThrow('GameTypes.g.cs is out of date');
});
