import * as api from 'tickwright';
import { scenario } from 'tickwright/testing';
import { describe, expect, test } from 'vitest';
import { content, expectSound, slipServer } from './slip-world.ts';

/** Ada in the yard, in a game whose `zap` command runs a handler. */
function yard(zap, game = {}) {
  const errors = [];
  const onError = (name, error) => errors.push(`${name}: ${error.message}`);
  const stage = scenario({ ...content, game: { requests: { zap }, ...game }, onError });
  return { stage, ada: stage.enter('Ada'), errors };
}

const zapWith = (slip) => yard((context, actor) => slip(context.world, actor, context));

describe('a bad argument or answer is named in the log, and the player is refused', () => {
  test.each([
    ['spawn: destination must be { into, x?, y? }, not undefined', (w) => api.spawn(w, 'PIE', undefined)],
    [
      'spawn: destination.x must be a whole number, not NaN',
      (w) => api.spawn(w, 'PIE', { into: 1, x: Number.NaN }),
    ],
    ['consume: thing must be an entity, not undefined', (w, a) => api.consume(w, api.contentsOf(w, a)[0])],
    ['tell: world must be the world, not an object', (_, a, context) => api.tell(context, a, 'Hello.')],
    ['tell: text must be a string, not an array', (w, a) => api.tell(w, a, ['one', 'two'])],
    ['emit: audience.to must be an entity', (w) => api.emit(w, 'spark', {}, {})],
    ['mood must be calm or cross', (w, a) => api.emit(w, 'spark', { mood: ['calm'] }, { to: a })],
    ['callMethod: amount must be a number', (w, a) => api.callMethod(w, 'junk', a, a)],
    [
      'exchange: each key of deal must be take or give, not "takes"',
      (_w, _a, context) => context.exchange({ takes: { PIE: 1 }, give: { COINS: 5 } }),
    ],
    ['refused: text must be a string, not an Error', () => api.refused('oops', new Error('Oh.'))],
    ['not a string of 1001 characters', () => api.wait(400, 'x'.repeat(1001))],
    ['Thing is managed', (w, a) => api.setValues(w, a, w.components.Thing, { amount: 500 })],
    ['Player is managed', (w, a) => api.removeComponent(w, a, w.components.Player)],
    ['Private is managed', (w, a) => api.startTimer(w, a, w.components.Private.ends, 1)],
    ['refused: text must be a string, not undefined', () => ({ kind: 'refused', reason: 'no' })],
    [
      'wait: ms must be a number of milliseconds, not NaN',
      () => ({ kind: 'wait', ms: Number.NaN, activity: '' }),
    ],
    ['must answer with an outcome, such as done or refused(…), not "done"', () => 'done'],
    ['must answer with an outcome, such as done or refused(…), not 7', () => api.later(() => 7)],
    [
      'limits.chainDepth',
      function again() {
        return api.later(again);
      },
    ],
  ])('%s', (message, slip) => {
    const { ada, errors } = zapWith(slip);
    expect(ada.does('zap').reason).toBe('error');
    expect(errors).toEqual([expect.stringContaining(message)]);
  });
});

test.each([
  { mood: 'glum' },
  { likes: 'NOTHING' },
  { to: 1.5 },
  { count: 256 },
  { weight: Number.NaN },
  { note: 7 },
  { cuont: 1 },
])('setValues with %o changes nothing', (bad) => {
  const { stage, ada } = yard(() => api.done);
  const [{ world }, thing] = [stage, stage.entityOf(ada)];
  expect(() => api.setValues(world, thing, world.components.Bond, { firm: true, ...bad })).toThrow();
  expect(world.components.Bond.has[thing]).toBe(0);
});

test('a bad answer undoes the exchange before it', () => {
  const { ada } = yard((context) => context.exchange({ give: { COINS: 5 } }).kind === 'done');
  ada.does('zap');
  expect(ada.carrying('coins')).toBe(0);
});

test('a describe that gives no string is logged, and the next table describes', () => {
  const { ada, errors } = yard(() => api.done, {
    hooks: { archetypes: { PIE: { describe: () => ['a', 'b'] } } },
  });
  expect(ada.does('examine pie').ok).toBe(true);
  expect(errors).toEqual(['PIE.describe: It must answer with a string, not an array.']);
});

test.each([
  ['effects.tell: text', ({ effects }) => effects.tell(7)],
  ['effects.announce: wording.others', ({ effects }) => effects.announce({ kind: 'get' }, { others: 7 })],
  ['fallback: actor', ({ fallback }, pie) => fallback(pie, 'Ada')],
])("a method's context checks %s", (message, get) => {
  const { ada, errors } = yard(() => api.done, { hooks: { archetypes: { PIE: { get } } } });
  expect(ada.does('get pie').reason).toBe('error');
  expect(errors).toEqual([expect.stringContaining(message)]);
});

test('an impliedBy that throws is logged, and implies nothing', () => {
  const odd = api.objectType('odd', {
    impliedBy: ({ name, components }) => name === 'a pie' && components.Odd.size > 0,
  });
  const { ada, errors } = yard(() => api.done, { types: [odd] });
  expect(ada.does('get pie').ok).toBe(true);
  expect(errors).toEqual([expect.stringContaining('odd.impliedBy')]);
});

test('readers take NONE, and a thing that was destroyed earlier in the tick', () => {
  const { ada, errors } = zapWith((world, actor) => {
    const pie = api.spawn(world, 'PIE', { into: actor }).thing;
    api.junk(world, pie);
    for (const thing of [pie, api.NONE]) {
      expect([api.exists(world, thing), api.contentsOf(world, thing), api.carrierOf(world, thing)]).toEqual([
        false,
        [],
        api.NONE,
      ]);
      api.junk(world, thing);
    }
    api.tell(world, actor, `You miss ${api.theName(world, pie)}.`);
  });
  ada.does('zap');
  expect(errors).toEqual([]);
  expect(ada.lines).toContain('You miss the pie.');
});

test('inSight can be asked for only the things that have a component', () => {
  const { ada } = zapWith((world, actor) => {
    const names = api
      .inSight(world, actor, world.components.Inventory)
      .map((each) => api.nameOf(world, each));
    api.tell(world, actor, names.join(', '));
    return api.done;
  });
  ada.does('zap');
  expect(ada.lines).toContain('a bag, a safe, a rat');
});

test("a door's far side cannot be moved, changed or filled", () => {
  const { world } = yard(() => api.done).stage;
  const [far] = api.query(world, [world.components.FarSide]);
  const outcomes = [
    api.become(world, far, 'BAG'),
    api.transfer(world, far, { into: 1 }),
    api.spawn(world, 'PIE', { into: far }),
  ];
  expect(outcomes.map(({ reason }) => reason)).toEqual(['fixed', 'fixed', 'not-a-container']);
});

test("a door's far side gains no units from a Reset that a game gives it", () => {
  const { stage } = yard(() => api.done);
  const { FarSide, Reset, Thing } = stage.world.components;
  const [far] = api.query(stage.world, [FarSide]);
  api.setValues(stage.world, far, Reset, { due: 200 });
  stage.tick(2);
  expect(Thing.amount[far]).toBe(0);
});

describe.each(['Bond', 'Secret'])('a value written straight to %s', (name) => {
  const before = {
    to: 7,
    mood: 'calm',
    note: 'Dear Ada',
    likes: 'TEST:PIE',
    weight: 5,
    lasts: 400,
    firm: false,
  };
  const unfit = { to: Number.NaN, mood: 2, note: 999, likes: 999, weight: Number.NaN, lasts: -200, firm: 2 };

  async function scribbledOn() {
    const { server, errors } = await slipServer({});
    const ada = await server.register('Ada');
    const { world } = server.core.game;
    const [thing, component] = [world.players.named('Ada').entity, world.components[name]];
    api.setValues(world, thing, component, before);
    await server.pass(1);
    const scribble = () => {
      for (const [field, value] of Object.entries(unfit)) component[field][thing] = value;
    };
    return { server, errors, ada, scribble, thing, component };
  }

  async function afterRestart(server) {
    const again = await server.restart();
    await again.logIn('Ada');
    await expectSound(again);
    const { world } = again.core.game;
    return api.valuesOf(world, world.players.named('Ada').entity, world.components[name]);
  }

  test('is corrected and logged before it is sent or saved', async () => {
    const { server, errors, scribble } = await scribbledOn();
    scribble();
    await server.pass(1);
    expect(errors.map((line) => line.split(':')[0])).toEqual(
      Object.keys(unfit).map((field) => `${name}.${field}`),
    );
    expect(await afterRestart(server)).toMatchObject({ ...before, lasts: 0, firm: true });
  });

  test('is corrected in a character that leaves', async () => {
    const { server, errors, ada, scribble } = await scribbledOn();
    scribble();
    await ada.does(ada.logout());
    expect(errors).toHaveLength(Object.keys(unfit).length);
    expect(await afterRestart(server)).toMatchObject({
      to: 0,
      mood: 'cross',
      note: '',
      likes: '',
      weight: 2,
      lasts: 0,
    });
  });

  test('is logged if it is a timer, which still fires', async () => {
    const { server, errors, thing, component } = await scribbledOn();
    component.due[thing] = server.core.game.world.tick + 10;
    await server.pass(1);
    expect(errors).toEqual([expect.stringContaining('only startTimer sets a timer')]);
    await server.pass(1);
    expect(component.due[thing]).toBe(0);
  });
});

test('a scenario fails on an unfit value that no client sees', () => {
  const stage = scenario({ ...content, game: { requests: { zap: () => api.done } } });
  api.setValues(stage.world, 1, stage.world.components.Secret);
  stage.world.components.Secret.to[1] = 1.5;
  expect(() => stage.tick()).toThrow('1.5 was written to Secret.to of TEST:YARD');
});

test.each([
  async function sync() {},
  function* sync() {},
  { run: async function* sync() {}, before: 'advanceNpcs' },
])('an async or generator system is refused', (system) => {
  expect(() => yard(() => api.done, { systems: [system] })).toThrow(/"sync\d*" is async or a generator/);
});

test('a system that gives a promise is logged, with whatever it fails with later', async () => {
  const { errors } = yard(() => api.done, { systems: [() => Promise.reject(new Error('Too late.'))] });
  await Promise.resolve();
  expect(errors).toEqual([expect.stringContaining('cannot be async'), 'system1: Too late.']);
});

test('a stack that is split by a timer handler, in the tick when its own timer is due, fires for both parts', () => {
  const rotted = [];
  const timers = {
    'Bond.due': (world, player) => void api.transfer(world, api.contentsOf(world, player)[0], { into: 1 }, 4),
    'Secret.due': (world, coins) => void rotted.push(world.components.Thing.amount[coins]),
  };
  const { stage, ada } = yard(() => api.done, { hooks: { timers } });
  const { world } = stage;
  api.setValues(world, stage.entityOf(ada), world.components.Bond, { due: 400 });
  api.setValues(world, stage.entityOf(stage.give(ada, 'COINS', 10)), world.components.Secret, { due: 400 });
  stage.tick(2);
  expect(rotted).toEqual([6, 4]);
});
