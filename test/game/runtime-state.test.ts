import fc from 'fast-check';
import { done, objectType, setValues, tell, wait } from 'tickwright';
import { expect, test } from 'vitest';
import { portraitOf, zoneOf } from '../store/host.ts';
import { coins, npc, thing } from '../support/stage.ts';
import { LiveWorld } from './live-world.ts';

const MOOD =
  'name: Mood\nsaved: false\nfields:\n  pulls: { type: u16 }\n  best: { type: f64 }\n  grip: { type: f32 }';

const well = objectType('well', {
  apply({ world, waited }, itself, actor) {
    if (waited < 2) return wait(1000, 'drawing water');
    const { Mood } = world.components;
    setValues(world, itself, Mood, { pulls: Mood.pulls[itself] + 1, best: Number.POSITIVE_INFINITY });
    tell(
      world,
      actor,
      `Bucket ${Mood.pulls[itself]} comes up, with a grip of ${Mood.grip[itself].toFixed(1)}.`,
    );
    return done;
  },
});

const PLACED =
  'MILLER→3,1 WELL→1,3 CHEST→4,4 HATCH→2,2 COINS→1,1 NUT→1,1 NUT→2,1 NUT→1,2 RAT→5,2 RAT→9,3 WOLF→17,9';
const MAP = Array.from({ length: 12 }, (_, y) => (y > 1 && y < 10 ? '.......#....#.......' : '.'.repeat(20)));

function village({ placed = PLACED, grip = 0.1, map = MAP } = {}) {
  const zone = zoneOf(
    thing('GREEN', 'Map: test.map', 'Start: 1,1', 'Exits: D→2,2→CELLAR', `Inventory: ${placed}`),
    thing('CELLAR', 'Exits: U→GREEN', 'Shop: CURRENCY→COINS', 'Inventory: BUN'),
    thing('HATCH', 'Narrative:', 'Door: EXIT→D OPEN RESET→2s'),
    thing('WELL', 'Narrative:', 'Type: WELL', `Mood: GRIP→${grip}`),
    thing('CHEST', 'Narrative:', 'Inventory: COINS'),
    thing('NUT', 'Price: 1', 'Reset: AFTER→1s JITTER→1s SPAWN', 'Cleanup: AFTER→2s'),
    thing('BUN', 'Price: 2', 'Reset: AFTER→1s SPAWN'),
    coins('Reset: AFTER→1s SPAWN'),
    npc('RAT', 'Wander:', 'Reset: AFTER→1s', 'Action: AFTER→1s', 'OnAction: $ACT squeaks. : $ACT sniffs.'),
    npc('WOLF', 'Wander:', 'Hunt:', 'Reset: AFTER→1s'),
    thing('MILLER', 'Dialogue: HELLO'),
    'Page: HELLO\nChoice: Go on. → give 1 COINS, goto MORE\n\nAny news?',
    'Page: MORE\nChoice: Again. → goto HELLO\n\nIt is a long story.',
  );
  const limits = { thingsPerTick: 2, searchTilesPerTick: 4 };
  const files = { 'schemas/components/mood.yaml': MOOD };
  return { zone, map, files, game: { types: [well], rules: { wanderOneIn: 2, lingerMs: 2000 } }, limits };
}

const NAMES = ['Ada', 'Bram', 'Cleo'];
const LINES =
  `attack rat, attack wolf, talk miller, 1, 1, use well, use well, open chest, take coins from chest, get all nut,
  get everything, drop everything, drop nut, use hatch, walk 2 2, down, up, get bun, buy, look, who, say hello, quit,
  trade ada, trade ada, trade bram, trade bram, offer coins, accept, accept, confirm`.split(/,\s+/);

const deed = fc.record({
  name: fc.constantFrom(...NAMES),
  kind: fc.constantFrom(...Array(12).fill('type'), 'walk', 'walk', 'walk', 'hang up'),
  line: fc.constantFrom(...LINES),
  x: fc.nat(19),
  y: fc.nat(11),
  ticks: fc.constantFrom(0, 0, 1, 2, 5),
});

/** What every client knows after each deed. The world is reloaded after each deed whose index is in `reloads`. */
function play(seed, deeds, reloads) {
  const live = new LiveWorld(village(), seed);
  const pendings = [];
  const byId = (one, other) => one.id - other.id;
  return deeds.map(({ name, kind, line, x, y, ticks }, index) => {
    const player = live.players.get(name) ?? live.enter(name);
    if (player.status === 'connecting') live.reconnect(name);
    else if (kind === 'hang up') live.disconnect(name);
    else pendings.push(kind === 'type' ? player.command(line) : player.walk(x, y, { run: x % 2 === 0 }));
    if (ticks === 0) return undefined;
    live.tick();
    if (reloads.includes(index)) live.reload();
    live.tick(ticks);
    const clients = [...live.players.values()].map((each) => ({
      lines: each.hears(),
      self: each.self,
      things: each.things({ scenery: true }).sort(byId),
      inventory: each.inventory(),
      modal: each.modal,
      mismatches: each.mismatches,
    }));
    return JSON.parse(
      JSON.stringify({
        clients,
        world: portraitOf(live.world),
        replies: pendings.map(({ reply }) => reply?.reason),
      }),
    );
  });
}

test('after reloads with no change, every client is told the same as with none', () => {
  const deeds = fc.array(fc.noBias(deed), { minLength: 80, maxLength: 80 });
  const reloads = fc.array(fc.noBias(fc.nat(75)), { minLength: 6, maxLength: 6 });
  const property = fc.property(fc.nat(), deeds, reloads, (seed, script, at) => {
    const [reloaded, plain] = [play(seed, script, at), play(seed, script, [])];
    for (const index of script.keys()) expect(reloaded[index], `after deed ${index}`).toEqual(plain[index]);
  });
  fc.assert(property, { seed: 15, numRuns: 4, endOnFailure: true });
});

const CUT_SHORT = 'The world has changed around you, and you stop what you were doing.';

test('a trade goes on through a reload', () => {
  const live = new LiveWorld(village());
  const [ada, bram] = [live.enter('Ada'), live.enter('Bram')];
  for (const [player, line] of [
    [ada, 'get coins'],
    [ada, 'trade bram'],
    [bram, 'trade ada'],
    [ada, 'offer coins'],
  ])
    player.does(line);

  live.reload();
  for (const word of ['accept', 'confirm']) for (const player of [ada, bram]) player.does(word);

  expect([ada.carrying('coins'), bram.carrying('coins')]).toEqual([0, 10]);
});

test('a wait goes on, with what play changed kept and the rest as the edit has it', () => {
  const live = new LiveWorld(village());
  const ada = live.enter('Ada');
  ada.does('use well');
  const drawing = ada.command('use well');
  live.tick(2);

  live.reload(village({ grip: 0.5 }));

  expect(ada.does(drawing).lines).toEqual(['Bucket 2 comes up, with a grip of 0.5.']);
});

test.each([
  ['a dialogue', 'talk miller', 'MILLER→3,1'],
  ['an open chest', 'open chest', 'CHEST→4,4'],
  ['a fight', 'attack rat', 'RAT→5,2 RAT→9,3'],
])('an edit that removes the other side of %s ends it with a word', (_what, line, removed) => {
  const live = new LiveWorld(village());
  const ada = live.enter('Ada');
  expect(ada.does(line).reason).toBe('ok');
  ada.hears();

  live.reload(village({ placed: PLACED.replace(removed, '') }));
  live.tick(5);

  expect(ada.hears()).toContain(CUT_SHORT);
  expect(ada.modal).toBeFalsy();
});

test('a walk to a tile that an edit cuts off the map is answered', () => {
  const live = new LiveWorld(village());
  const ada = live.enter('Ada');
  const walking = ada.walk(19, 1);
  live.tick(3);

  live.reload(village({ placed: 'MILLER→3,1', map: MAP.map((row) => row.slice(0, 10)) }));

  expect(ada.does(walking)).toMatchObject({ reason: 'cannot-reach', lines: ["You can't reach that."] });
  expect(ada.self.x).toBeLessThan(10);
});
