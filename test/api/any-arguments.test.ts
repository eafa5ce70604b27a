import fc from 'fast-check';
import * as api from 'tickwright';
import { expect, test } from 'vitest';
import { BrokenInvariant } from '../../src/problems/failure.ts';
import { base } from '../../src/types/base.ts';
import { coreOf } from '../../src/world/public-world.ts';
import { expectSound, slipServer } from './slip-world.ts';

const SEEDS = Array.from({ length: Number(process.env.SLIP_SEEDS ?? 2) }, (_, index) => index + 1);
const CALLS_A_TICK = 100;
const TICKS = 40;

const functions = Object.entries(api).filter(([, value]) => typeof value === 'function');
const NUMBERS = [0, 1, 1, 2, 3, 200, -1, 1.5, 2 ** 31, 2 ** 53, 1e308, Number.NaN, Infinity, -Infinity];
const WORDS = [
  '',
  'calm',
  'glow',
  'spark',
  'constructor',
  'two\nlines',
  '\ud800',
  'x'.repeat(1001),
  'x'.repeat(70_000),
];
const COMMANDS =
  'zap,say hi,get all,drop all,wear hat,attack rat,open safe,put pie safe,eat pie,down,up,look,inventory,examine rat,poke rat,mumble,1'.split(
    ',',
  );
const ODDITIES = [
  undefined,
  null,
  true,
  1n,
  Symbol('odd'),
  [],
  ['calm'],
  {},
  Object.create(null),
  new Error('Oh.'),
  () => 7,
];

/** Makers of good and bad values, by the name of the parameter that each might suit. `pick` chooses from a list. */
function makersFor(world, pick) {
  const components = [...Object.values(world.components), ...Object.values(world.shipped)];
  const entity = () => pick(Array.from({ length: coreOf(world).entities.highest + 3 }, (_, index) => index));
  const ref = () => pick(world.archetypes.all.slice(1)).key;
  const number = () => pick(NUMBERS);
  const text = () => pick(WORDS);
  const scalar = () => pick([number, number, entity, ref, text, () => pick(ODDITIES)])();
  const component = pick(components);
  const outcome = () => ({
    kind: pick(['refused', 'wait', 'later']),
    reason: text(),
    text: scalar(),
    ms: number(),
    activity: scalar(),
    run: outcome,
  });
  const id = () => world.components.Thing.id[entity()] ?? 0;
  const some = (make) => Array.from({ length: pick([0, 1, 1, 2, 3]) }, make);
  const term = () =>
    pick([component, component, pick([api.Not, api.Or, api.And])(pick(components), component)]);
  const destination = () => ({
    into: pick([1, 2, entity()]),
    x: pick([0, 1, 2, number()]),
    y: pick([0, 1]),
    outOfPlay: pick([true, false]),
  });
  const deal = () => ({ [pick(['take', 'give'])]: { [ref()]: pick([1, 2, -1, 1.5, scalar()]) } });
  const widget = () => ({
    type: pick(['text', 'button', 'flag', 'items', 'contents']),
    key: pick(['mine', 'theirs', 'confirming', text()]),
    text: text(),
    label: text(),
    holder: pick([id, id, number])(),
    items: some(() => ({ id: id(), amount: pick([1, 200, number()]) })),
  });
  const windowKind = () => pick(['panel', 'panel', 'dialogue', 'trade', 'container']);
  const player = () => pick(world.players.all())?.entity;
  return {
    ...each('thing creature holder actor viewer location by', entity),
    ...each('one other owner root seeker npc side instigator', entity),
    ...each('observer accepts', () => pick([() => true, scalar, () => JSON.parse('{')])),
    player: () => pick([player, player, entity])(),
    things: () => some(entity),
    tile: () => ({ x: pick([0, 1, 2, number()]), y: pick([0, 1]) }),
    ...each('from to', entity),
    entities: () => ({ thing: entity() }),
    terms: () => [component, ...some(term)],
    change: () => pick([api.onAdd, api.onRemove])(component, ...some(term)),
    zone: () => pick([...coreOf(world).locationsByZone.keys(), text()]),
    instance: () => pick([...coreOf(world).instances.byId.values(), { id: 1 }]),
    terrain: () => pick(['ground', 'wall', text()]),
    direction: () => pick(api.directions),
    line: () => pick([text(), ...COMMANDS]),
    kind: () => pick([windowKind(), 'dialogue']),
    window: () => ({
      kind: windowKind(),
      thing: pick([0, 0, entity()]),
      widgets: some(widget),
      state: scalar(),
    }),
    collider: () => pick([undefined, { edge: pick(api.directions) }, { fills: true }, scalar()]),
    parcel: () => ({
      to: pick(['Ada', 'Bram', text(), { world: pick(['main', text()]) }]),
      from: pick([undefined, player(), entity()]),
      things: some(() => pick([entity(), { thing: entity(), amount: pick([1, number()]) }])),
      make: deal().give,
    }),
    transaction: () => ({
      handovers: some(() => ({
        thing: entity(),
        amount: pick([undefined, 1, number()]),
        to: pick([undefined, destination(), { into: player() }]),
      })),
      exchanges: some(() => ({ holder: pick([player, entity])(), ...deal() })),
    }),
    event: () => ({
      kind: pick(['say', 'get', 'death', 'trade']),
      actor: entity(),
      target: entity(),
      thing: entity(),
    }),
    wording: () => ({
      actor: text(),
      others: text(),
      shown: pick([undefined, { name: 'spark', values: { mood: scalar() } }]),
    }),
    ...each('plugin verb templates', () => ({ name: text() })),
    field: () => pick([pick(component.schema.fields), 'count', 'weight']),
    table: () => world.components.Club,
    row: entity,
    count: number,
    order: () => pick(['highest', 'lowest']),
    intent: () =>
      pick([
        scalar(),
        {
          verb: pick(['get', 'poke', 'say', 'nonsense']),
          thing: pick([entity, scalar])(),
          amount: pick([undefined, number()]),
          text: text(),
        },
      ]),
    names: () => some(text),
    ...each('amount units points ms x y range', number),
    ...each('text activity role key call prefix', text),
    reason: () => pick(['closed', 'dismissed', text()]),
    ref,
    scalar,
    outcome,
    world: () => world,
    name: () =>
      pick([
        text(),
        'glow',
        'spark',
        'own',
        'exit',
        'die',
        'attack',
        ...Array(6).fill(pick(Object.keys(base))),
      ]),
    given: () => pick([entity, entity, entity, number])(),
    run: () => outcome,
    component: () => pick([component, component, component, world.components.Health]),
    timer: () => pick(components.flatMap(({ due, ends, round }) => due ?? ends ?? round ?? [])),
    values: () =>
      pick([
        {},
        { mood: scalar() },
        { note: text() },
        ...component.schema.fields.map(({ name }) => ({ [name]: scalar() })),
      ]),
    definition: () => pick([{}, { apply: scalar(), fallback: scalar() }]),
    destination,
    deal,
    audience: () => ({ [pick(['to', 'near'])]: entity() }),
  };
}

/** What a game's callback should never answer with. */
function junk(world, pick) {
  const fail = () => {
    throw new Error('Oh.');
  };
  const makers = makersFor(world, pick);
  return pick([fail, async () => fail(), makers.scalar, makers.scalar, makers.outcome])();
}

const each = (names, make) => Object.fromEntries(names.split(' ').map((name) => [name, make]));

/** Read from its source, so that a new export needs no entry here. */
function parametersOf(run) {
  const written = String(run)
    .match(/\(([^)]*)\)/)[1]
    .split(',');
  return written.flatMap((text) =>
    Array(text.includes('...') ? 4 : 1).fill(text.includes('...') ? 'given' : text.match(/\w+/)?.[0]),
  );
}

class Caller {
  /** The functions that have let some call through. */
  accepted = new Set();
  dice;
  rolls = 0;
  pick = (list) => list[this.dice[this.rolls++ % this.dice.length] % list.length];

  constructor(seed) {
    this.dice = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 30_011 });
  }

  /** Half of the calls go to functions that have let none through yet. */
  pickFunction() {
    const unreached = functions.filter(([name]) => name !== 'serve' && !this.accepted.has(name));
    return this.pick(unreached.length > 0 && this.pick([true, false]) ? unreached : functions);
  }

  /** Most arguments are of a likely kind, or no call would get past the first check. */
  call(world, [name, run]) {
    const makers = makersFor(world, this.pick);
    const anyMaker = () => this.pick([makers.scalar, this.pick(Object.values(makers))]);
    const given = parametersOf(run).map((parameter) => {
      const isLikely = parameter in makers && this.pick([0, 1, 2, 3, 4, 5, 6, 7]) > 0;
      return (isLikely ? makers[parameter] : anyMaker())();
    });
    try {
      const result = run(...given);
      if (result instanceof Promise) return void result.catch(() => {});
      this.accepted.add(name);
      return result;
    } catch (error) {
      if (error instanceof BrokenInvariant) throw error;
    }
  }
}

/** Any number, straight into any array that a game may write. */
function scribble(world, pick) {
  const component = pick(Object.values(world.components).filter(({ schema }) => !schema.managed));
  const thing = pick(api.query(world, [component]));
  if (thing && component.schema.fields.length > 0)
    component[pick(component.schema.fields).name][thing] = pick(NUMBERS);
}

test.each(SEEDS)(
  'whatever a game passes to any export, the server goes on, restarts and audits clean (seed %i)',
  async (seed) => {
    const caller = new Caller(seed);
    const slip = (world) => caller.call(world, caller.pickFunction());
    const answer = ({ world }) => caller.pick([slip, makersFor(world, caller.pick).outcome])(world);
    let calls = 0;
    const slipOften = (world) => {
      for (let count = 0; count < calls; count++) slip(world);
      for (let count = 0; count < calls / 10; count++) scribble(world, caller.pick);
    };
    const sometimes = (world) =>
      calls > 0 && caller.pick([1, 0, 0, 0, 0, 0])
        ? caller.pick([slip, junk])(world, caller.pick)
        : undefined;
    // Guards, labels and grammars only read the world.
    const misread = (world) =>
      calls > 0 && caller.pick([1, 0, 0, 0]) ? junk(world, caller.pick) : undefined;
    const { server } = await slipServer({
      guards: each('exit carry own reachInto logout get putIn', misread),
      labels: each('seen carried taken examined aliases', misread),
      observers: each('move change interrupt logout', sometimes),
      windows: { panel: { ...each('answer update closed', sometimes), holds: misread } },
      verbs: [
        { name: 'poke', reach: 'sight', prefers: misread, run: answer },
        {
          name: 'mumble',
          parse: ({ world }) => misread(world) ?? [makersFor(world, caller.pick).intent()],
          run: answer,
        },
      ],
      systems: [slipOften],
      requests: { zap: answer },
      hooks: {
        objects: { glow: { apply: answer, get: answer, describe: answer, moveOn: answer } },
        events: { say: slip },
      },
    });
    const [ada, bram] = [await server.register('Ada'), await server.register('Bram')];

    calls = CALLS_A_TICK;
    for (let tick = 0; tick < TICKS; tick++) {
      for (const player of [ada, bram]) player.command(caller.pick(COMMANDS));
      await server.tick();
      await expectSound(server);
    }
    calls = 0;
    await server.pass(3);
    expect([ada.goodbye, bram.goodbye, ada.mismatches, bram.mismatches]).toEqual([
      undefined,
      undefined,
      0,
      0,
    ]);
    // `serve` is async, so it refuses only later.
    const unreached = functions.map(([name]) => name).filter((name) => !caller.accepted.has(name));
    expect(unreached).toEqual(['serve']);

    const again = await server.restart();
    for (const name of ['Ada', 'Bram']) await again.logIn(name);
    await again.pass(2);
    expect(again.names).toEqual(['Ada', 'Bram']);
    await expectSound(again);
  },
);
