import fc from 'fast-check';
import * as api from 'tickwright';
import { expect, test } from 'vitest';
import { BrokenInvariant } from '../../src/problems/failure.ts';
import { base } from '../../src/types/base.ts';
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
  const components = Object.values(world.components);
  const entity = () => pick(Array.from({ length: world.entities.highest + 3 }, (_, index) => index));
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
  return {
    ...each('thing creature holder actor viewer player location by', entity),
    ...each('amount units points ms x y', number),
    ...each('text reason activity role', text),
    ref,
    scalar,
    outcome,
    world: () => world,
    name: () => pick([text(), 'glow', 'spark', ...Array(3).fill(pick(Object.keys(base)))]),
    given: () => pick([entity, entity, entity, number])(),
    run: () => outcome,
    component: () => component,
    components: () => [component, pick(components)],
    timer: () => pick(components.flatMap(({ due, ends, round }) => due ?? ends ?? round ?? [])),
    values: () =>
      pick([{}, { mood: scalar() }, ...component.schema.fields.map(({ name }) => ({ [name]: scalar() }))]),
    definition: () => pick([{}, { apply: scalar(), fallback: scalar() }]),
    destination: () => ({
      into: pick([1, 2, entity()]),
      x: pick([0, 1, 2, number()]),
      y: pick([0, 1]),
      outOfPlay: pick([true, false]),
    }),
    deal: () => ({ [pick(['take', 'give'])]: { [ref()]: pick([1, 2, -1, 1.5, scalar()]) } }),
    audience: () => ({ [pick(['to', 'near'])]: entity() }),
  };
}

const each = (names, make) => Object.fromEntries(names.split(' ').map((name) => [name, make]));

/** Read from its source, so that a new export needs no entry here. */
function parametersOf(run) {
  const written = String(run)
    .match(/\(([^)]*)\)/)[1]
    .split(',');
  return written.flatMap((text) => Array(text.includes('...') ? 4 : 1).fill(text.match(/\w+/)?.[0]));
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
  if (thing) component[pick(component.schema.fields).name][thing] = pick(NUMBERS);
}

test.each(SEEDS)(
  'whatever a game passes to any export, the server goes on, restarts and audits clean (seed %i)',
  async (seed) => {
    const caller = new Caller(seed);
    const slip = (world) => caller.call(world, caller.pick(functions));
    const answer = ({ world }) => caller.pick([slip, makersFor(world, caller.pick).outcome])(world);
    let calls = 0;
    const slipOften = (world) => {
      for (let count = 0; count < calls; count++) slip(world);
      for (let count = 0; count < calls / 10; count++) scribble(world, caller.pick);
    };
    const { server } = await slipServer({
      systems: [slipOften],
      requests: { zap: answer },
      hooks: {
        objects: { glow: { apply: answer, get: answer, describe: answer, moveOn: answer } },
        events: { say: slip },
      },
    });
    const [ada, bram] = [await server.register('Ada'), await server.register('Bram')];

    calls = CALLS_A_TICK;
    const commands = [
      'zap',
      'say hi',
      'get all',
      'drop all',
      'wear hat',
      'attack rat',
      'open safe',
      'put pie safe',
      'eat pie',
      'down',
      'up',
    ];
    for (let tick = 0; tick < TICKS; tick++) {
      for (const player of [ada, bram]) player.command(caller.pick(commands));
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
    expect(caller.accepted.size).toBeGreaterThan(functions.length * 0.8);

    const again = await server.restart();
    for (const name of ['Ada', 'Bram']) await again.logIn(name);
    await again.pass(2);
    expect(again.names).toEqual(['Ada', 'Bram']);
    await expectSound(again);
  },
);
