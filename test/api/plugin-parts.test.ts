import {
  closeWindow,
  defineGame,
  defineVerb,
  done,
  Not,
  nameOf,
  Or,
  observe,
  onAdd,
  onRemove,
  query,
  refused,
  removeComponent,
  setValues,
  showWindow,
  tell,
  tellOnReturn,
} from 'tickwright';
import { scenario } from 'tickwright/testing';
import { describe, expect, test } from 'vitest';

const zone = `Ref: YARD\nName: Yard\nExits:\nMap: test.map\nStart: 0,0\nInventory: BELL→4,0 PIE→0,0 HAT→0,0\n%%
Ref: BELL\nName: a bell\nAliases: BELL\nLoud:\n%%
Ref: PIE\nName: a pie\nAliases: PIE\nHot:\n%%
Ref: HAT\nName: a hat\nAliases: HAT`;

function play(parts, options = {}) {
  const definition = defineGame({ plugins: [], components: [{ name: 'Loud' }, { name: 'Hot' }], ...parts });
  const game = scenario({ zone, map: ['........', '........'], game: definition, ...options });
  return { game, ada: game.enter('Ada') };
}

function say(world, player, text) {
  tell(world, player, text);
  return done;
}

describe('a verb', () => {
  const ring = defineVerb({
    name: 'ring',
    reach: 'touch',
    fields: { times: { type: 'u8', default: 1, max: 3 } },
    menu: ({ components }) => 'Loud' in components,
    run: ({ world }, actor, { times }, bell) => say(world, actor, `${nameOf(world, bell)} x${times}`),
  });

  test('walks up to its thing, and reads its fields from the typed words', () => {
    const { ada } = play({ verbs: [ring] });
    expect(ada.does('ring bell 2').lines).toEqual(['a bell x2']);
    expect(ada.self.x).toBeGreaterThan(2);
    expect(ada.does('ring bell').lines).toEqual(['a bell x1']);
    expect(ada.does('ring bell 4').ok).toBe(false);
  });

  test('is in the menu of the things that it suits, and a client asks for it by name', () => {
    const { ada } = play({ verbs: [ring] });
    const [[bell], [pie]] = [ada.seen('bell'), ada.seen('pie')];
    expect([bell, pie].map(({ verbs }) => verbs.includes('ring'))).toEqual([true, false]);
    expect(ada.does(ada.request('ring', { times: 3 }, bell)).lines).toEqual(['a bell x3']);
  });

  test('with no fields is asked for by name too', () => {
    const wave = {
      name: 'wave',
      reach: 'sight',
      run: ({ world }, actor, _, at) => say(world, actor, nameOf(world, at)),
    };
    const { ada } = play({ verbs: [wave] });
    expect(ada.does(ada.request('wave', {}, ada.seen('bell')[0])).lines).toEqual(['a bell']);
    expect(ada.self.x).toBe(0);
  });

  test('that reaches only what is carried refuses what lies about', () => {
    const { ada } = play({ verbs: [{ name: 'sniff', reach: 'carried', run: () => done }] });
    expect(ada.does(ada.request('sniff', {}, ada.seen('pie')[0])).ok).toBe(false);
    ada.does('get pie');
    expect(ada.does('sniff pie').ok).toBe(true);
  });

  test('with fields, that reaches only what is carried, says that it looked in the pack', () => {
    const fields = { price: { type: 'u8' } };
    const { ada } = play({ verbs: [{ name: 'hawk', reach: 'carried', fields, run: () => done }] });
    expect(ada.does('hawk pie').lines).toEqual(['You see no "pie" among your things.']);
  });

  test.each([
    [true, 'ok'],
    [false, 'interrupted'],
  ])('with quiet: %s leaves a walk %s', (quiet, reason) => {
    const { game, ada } = play({ verbs: [{ name: 'hum', quiet, run: () => done }] });
    const walking = ada.command('walk 7 0');
    game.tick();
    ada.does('hum');
    expect(ada.does(walking).reason).toBe(reason);
  });

  test('that needs a role is refused to others, and left out of their help', () => {
    const smite = { name: 'smite', role: 'admin', help: 'smite: at once', run: () => done };
    const { game, ada } = play({ verbs: [smite] });
    expect([ada.does('smite').ok, ada.does(ada.request('smite')).ok]).toEqual([false, false]);
    expect(ada.does('help').lines.join()).not.toContain('smite');

    game.submit({ kind: 'roles', name: 'Ada', roles: ['admin'] });
    expect(ada.does('smite').ok).toBe(true);
    expect(ada.does('help').lines.join()).toContain('smite: at once');
  });
});

test('a guard refuses an act in its own words', () => {
  const get = (world, thing) => (world.components.Hot.has[thing] ? refused('hot', 'Too hot.') : undefined);
  const { ada } = play({ guards: { get } });
  expect(ada.does('get pie')).toMatchObject({ reason: 'hot', lines: ['Too hot.'] });
  expect([ada.does('get hat').ok, ada.carrying('pie')]).toEqual([true, 0]);
});

test('an observer by component hears only of the things that have it', () => {
  const moved = [];
  const { ada } = play({ observers: { move: { Hot: (world, thing) => moved.push(nameOf(world, thing)) } } });
  moved.length = 0;
  ada.does('get hat');
  ada.does('get pie');
  expect(moved).toEqual(['a pie']);
});

test('observe hears of each thing that comes to match its terms, or ceases to', () => {
  const heard = [];
  const setup = (world) => {
    observe(world, onAdd(world.components.Hot), (thing) => heard.push(`+${nameOf(world, thing)}`));
    observe(world, onRemove(world.components.Hot), (thing) => heard.push(`-${nameOf(world, thing)}`));
  };
  const { game, ada } = play({ setup });
  const { world } = game;
  setValues(world, game.entityOf(ada.seen('hat')[0]), world.components.Hot);
  removeComponent(world, game.entityOf(ada.seen('pie')[0]), world.components.Hot);
  game.tick();
  expect(heard).toEqual(['+a pie', '+a hat', '-a pie']);
});

test('a query takes Or and Not, and gives the oldest first', () => {
  const { world } = play({}).game;
  const { Hot, Loud } = world.components;
  const names = (...terms) => query(world, terms).map((thing) => nameOf(world, thing));
  expect(names(Or(Hot, Loud))).toEqual(['a bell', 'a pie']);
  expect(names(Or(Hot, Loud), Not(Loud))).toEqual(['a pie']);
});

test("labels add to the core's words about a thing", () => {
  const ifHot = (text) => (world, thing) => (world.components.Hot.has[thing] ? text : undefined);
  const labels = {
    seen: ifHot('steaming'),
    taken: ifHot('Ouch.'),
    carried: ifHot('hot'),
    examined: ifHot('It is hot.'),
  };
  const { ada } = play({ labels });
  const told = ['look', 'get pie', 'inventory', 'examine pie'].map((line) => ada.does(line).lines.join('\n'));
  expect(told).toEqual(
    ['a pie at 0,0, steaming.', 'Ouch.', 'a pie - hot', 'It is hot.'].map((text) =>
      expect.stringContaining(text),
    ),
  );
  expect(ada.does('examine hat').lines.join()).not.toContain('hot');
});

describe("a game's own window", () => {
  const tally = (count) => ({
    kind: 'tally',
    state: { count },
    widgets: [
      { type: 'text', key: 'count', text: `${count} so far` },
      { type: 'button', key: 'more', label: 'One more' },
      { type: 'button', key: 'stop', label: 'Enough' },
    ],
  });
  const opening = (make) => ({
    name: 'count',
    run({ world }, actor) {
      showWindow(world, actor, make(world, actor));
      return done;
    },
  });

  test('shows its widgets, is answered by its buttons, and is told why it closed', () => {
    const type = {
      answer: (world, player, { state }, key) =>
        key === 'more' ? showWindow(world, player, tally(state.count + 1)) : closeWindow(world, player),
      closed: (world, player, { state }, reason) => tell(world, player, `${reason} at ${state.count}`),
    };
    const { ada } = play({ verbs: [opening(() => tally(0))], windows: { tally: type } });
    ada.does('count');
    ada.does('1');
    expect(ada.modal).toMatchObject({ text: '1 so far', options: ['One more', 'Enough'] });
    ada.does('2');
    expect([ada.modal, ada.lines]).toEqual([undefined, expect.arrayContaining(['closed at 1'])]);
  });

  test.each([
    ['labels', () => Array(100).fill({ type: 'button', key: 'b', label: 'x'.repeat(100_000) })],
    ['items', (id) => [{ type: 'items', key: 'mine', items: Array(100_000).fill({ id, amount: 1 }) }]],
  ])('with huge %s is refused as a slip', (_what, widgetsFor) => {
    const errors = [];
    const huge = (world, actor) => ({ kind: 'tally', widgets: widgetsFor(world.components.Thing.id[actor]) });
    const { ada } = play(
      { verbs: [opening(huge)], windows: { tally: {} } },
      { onError: (_, error) => errors.push(error.message) },
    );
    expect([ada.does('count').reason, ada.modal]).toEqual(['error', undefined]);
    expect(errors).toEqual([expect.stringMatching(/^showWindow: .+ at most/)]);
  });
});

describe.each([
  ['throws', () => JSON.parse('{')],
  ['is async', async () => JSON.parse('{')],
])('a part that %s', (_how, slip) => {
  test('costs a menu only that verb', () => {
    const errors = [];
    const { ada } = play(
      { verbs: [{ name: 'ring', reach: 'touch', menu: slip, run: () => done }] },
      { onError: (name) => errors.push(name) },
    );
    expect(ada.seen('pie')[0].verbs).toContain('get');
    expect(ada.seen('pie')[0].verbs).not.toContain('ring');
    expect(errors[0]).toMatch(/ring/);
  });

  test('in setup is reported by name', () => {
    expect(() => play({ setup: slip })).toThrow(/setup/);
  });
});

test('lines that wait for a player make way for newer ones whole', () => {
  const { game, ada } = play({});
  const lines = ['First', 'Second', 'Third'].map((word) => `${word} ${'word '.repeat(80)}end.`);
  game.disconnect(ada);
  for (const line of lines) tellOnReturn(game.world, game.entityOf(ada), line);
  game.tick();
  game.reconnect(ada);
  game.tick(2);
  expect(ada.lines.join('\n').match(/^.*end\.$/gm)).toEqual(lines.slice(1));
});
