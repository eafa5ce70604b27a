import { readdirSync, readFileSync } from 'node:fs';
import { scenario } from 'tickwright/testing';
import { describe, expect, test } from 'vitest';
import { sentencesOf } from '../../src/game/definition/words.ts';
import { hurt, standardPlugins } from '../../src/plugins/index.ts';
import { outsideSentences } from '../../src/server/all-sentences.ts';
import { parseTemplate, placeholdersIn } from '../../src/world/text/template.ts';
import { rig } from '../server/rig.ts';
import { refuses, stage, succeeds, thing } from '../support/stage.ts';

const withWords = (words, here = 'MUG', records = [thing('MUG')], options = {}) =>
  stage(here, records, { files: { 'words.yaml': words }, ...options });

describe('words.yaml', () => {
  test('rewords a sentence, and leaves the others alone', () => {
    const { ada } = withWords('core.things.youGet: "{Thing}: yours."');
    expect(succeeds(ada, 'get mug')).toBe('A mug: yours.');
    expect(succeeds(ada, 'drop mug')).toBe('You drop a mug.');
  });

  test("rewords a refusal's usual text", () => {
    const { ada } = withWords('core.refused.no-use: Pointless.');
    expect(ada.does('use mug')).toMatchObject({ reason: 'no-use', lines: ['Pointless.'] });
  });

  test("wins over the game's code", () => {
    const rewordings = { 'core.things.youGet': 'Code.', 'core.things.youDrop': 'Dropped.' };
    const { ada } = withWords('core.things.youGet: File.', 'MUG', [thing('MUG')], { game: { rewordings } });
    expect([succeeds(ada, 'get mug'), succeeds(ada, 'drop mug')]).toEqual(['File.', 'Dropped.']);
  });

  test.each([
    ['a BOM and CRLF', '\ufeff# Ours\r\n\r\ncore.things.youGet: "Got."\r\n'],
    ['a block', 'core.things.youGet: >\n  Got.\n'],
  ])('may have %s', (_, words) => {
    expect(succeeds(withWords(words).ada, 'get mug')).toBe('Got.');
  });

  test.each([
    ['core.things.youGot: x', /words.yaml:2.*no sentence called "core.things.youGot".*"core.things.youGet"/s],
    ['doors.youOpen: "{dor}"', /words.yaml:2.*called "dor".*Did you mean "door"/s],
    ['doors.youOpen: "{the big gate}"', /words.yaml:2.*It has \{door\}/s],
    ['doors.youOpen: "Open {door"', /words.yaml:2.*brace with no partner/s],
    ['doors.youOpen: {door}', /words.yaml:2.*must be a sentence.*in quotes/s],
    ['language: Klingon!', /words.yaml:2.*not a language's code/s],
    [`doors.youOpen: ${'x'.repeat(1001)}`, /words.yaml:2.*longer than 1000/s],
    [`#${'x'.repeat(300_000)}`, /limited to 262144 bytes/],
  ])('reports mistake %# with its line', (line, complaint) => {
    expect(() => withWords(`# Ours\n${line}`)).toThrow(complaint);
  });
});

describe('in another language', () => {
  test('names are left as they are written', () => {
    const words = 'language: pt\ncore.things.doesNotOpen: "{Thing} não [abre|abrem]."';
    const records = [thing('CASA', 'Name: a casa'), thing('LAPIS', 'Name: o lápis')];
    const { game, ada } = withWords(words, 'CASA LAPIS', records);
    expect(refuses(game, ada, 'open casa', 'cannot-open')).toBe('A casa não abre.');
    expect(refuses(game, ada, 'open lapis', 'cannot-open')).toBe('O lápis não abre.');
  });

  test.each([
    [21, 'знак'],
    [22, 'знака'],
    [25, 'знаков'],
  ])('%i takes its own plural form', (speechCharacters, form) => {
    const words = 'language: ru\ncore.speech.tooLong: "{count} [знак|знака|знаков]"';
    const { ada } = withWords(words, 'MUG', [thing('MUG')], { limits: { speechCharacters } });
    expect(ada.does(`say ${'a'.repeat(30)}`).lines).toEqual([`${speechCharacters} ${form}`]);
  });
});

test('a player who dies is sent the event once, whatever the sentence is', () => {
  const { game, ada } = withWords('health.youDie: Oh.');
  const deaths = [];
  ada.on('death', ({ actor }) => deaths.push(actor?.id));
  for (const place of ['east', 'look']) {
    succeeds(ada, place);
    hurt(game.world, game.entityOf(ada), 1000);
    game.tick();
    expect(deaths.splice(0), place).toEqual([ada.self.id]);
  }
});

describe('with every sentence reworded to its key', () => {
  const sentences = [...sentencesOf(standardPlugins), ...outsideSentences];
  const keys = new Set(sentences.map(({ key }) => key));
  // The values stay, so that English which is passed into a sentence shows too.
  const keyed = sentences.map(({ key, template }) => {
    const values = placeholdersIn(parseTemplate(template)).map((name) => `{${name}}`);
    return `${key}: "<${[key, ...values].join('~')}>"`;
  });
  const words = ['language: fr', ...keyed].join('\n');
  const piecesOf = (lines) =>
    new Set(lines.flatMap((line) => line.split(/[<~>]/)).map((each) => each.trim()));
  const strangers = (lines, allowed) =>
    [...piecesOf(lines)].filter(
      (piece) =>
        /\p{L}/u.test(piece) && !keys.has(piece) && !allowed.toLowerCase().includes(piece.toLowerCase()),
    );

  test('no two sentences share a key', () => {
    expect(keys.size).toBe(sentences.length);
  });

  test('the demo says nothing but keys, and what its zones and its players wrote', () => {
    const zones = readdirSync('zones').map((name) => [
      `zones/${name}`,
      readFileSync(`zones/${name}`, 'utf8'),
    ]);
    // The default player is a record, which a game replaces as it would any other.
    zones.push(['zones/me.wrj', 'Ref: ME\nZone: Me\n%%\nRef: HERO\nPlayer:\nName: un héros\n\nUn héros.\n']);
    const game = scenario({ files: { ...Object.fromEntries(zones), 'words.yaml': words }, seed: 1 });
    const [ada, bram] = [game.enter('Ada'), game.enter('Bram')];
    const typed = [
      'help',
      'who',
      'lok',
      'zzz',
      'get',
      'get all',
      'go',
      'walk',
      'up',
      'say zzz',
      'shout zzz',
      'whisper bram zzz',
      'examine bram',
      'trade bram',
      'worlds',
      'hop zzz',
      '7',
    ];
    const heard = [];
    for (const line of typed) ada.does(line);
    for (const place of game.world.locationsByKey.keys()) {
      const visitor = game.enter(`Cleo${game.world.tick}`, { in: place });
      const refs = new Set(visitor.things({ scenery: true }).map(({ key }) => key.split(':')[1]));
      for (const ref of refs) {
        for (const verb of ['examine', 'open', 'unlock', 'read', 'talk', 'get', 'wear', 'sell', 'drop']) {
          visitor.command(`${verb} ${ref}`);
          game.tick(verb === 'open' ? 8 : 1);
        }
      }
      visitor.does('inventory');

      heard.push(...visitor.hears());
    }
    bram.does('attack hen');
    hurt(game.world, game.entityOf(ada), 1000);
    ada.does('quit');
    game.tick(20);

    heard.push(...ada.hears(), ...bram.hears());
    const written = `${zones.join(' ').replace(/\s+/g, ' ')} ${typed} ${[...game.world.players.all()].map(({ name }) => name)} Ada`;
    expect(strangers(heard, written)).toEqual([]);
    expect([...piecesOf(heard)].filter((piece) => keys.has(piece)).length).toBeGreaterThan(70);
  });

  test('a server says nothing else of friends, channels, mutes, hops and pauses, after a reload', async () => {
    const server = await rig();
    const [ada, bram] = [await server.register('Ada'), await server.register('Bram')];
    await server.reload({ files: { 'words.yaml': words } });
    await server.tick();
    const pauses = [];
    ada.on('pause', (text) => pauses.push(text));
    ada.on('unpause', () => pauses.push('over'));
    for (const player of [ada, bram]) player.lines.length = 0;

    const typed = [
      'pm bram zzz',
      'pm',
      'friend add bram',
      'friends',
      'ignores',
      'privacy',
      'channel name zzz',
      'channel join ada',
      'channel rank bram recruit',
      'channel require talk owner',
      'channel say zzz',
      'channel',
      'hop zzz',
      'worlds',
      'help',
    ];
    for (const line of typed) {
      for (const player of [ada, bram]) player.command(line);
      await server.tick();
    }
    await server.core.moderation.mute('Bram');
    bram.command('say zzz');
    for (const trouble of [undefined, new Error('Full.'), undefined]) {
      server.faults.trouble = trouble;
      await server.tick();
    }
    bram.command('quit');
    await server.tick(2);

    const lines = [...ada.lines, ...bram.lines, bram.goodbye.text];
    expect(strangers(lines, `${typed} main on guest corporal`)).toEqual([]);
    expect(lines).toEqual(
      expect.arrayContaining(['<server.muted>', '<social.loggedOut~Bram>', '<server.goodbye>']),
    );
    expect(pauses).toEqual(['<server.pausedByFailure>', 'over']);
  });
});
