import fc from 'fast-check';
import { expect } from 'vitest';
import { coins, npc, stage, thing } from './stage.ts';

const soon = (field, rest = '') => `${field}: AFTER→1s ${rest}`;

/** These neither spawn, refill nor can be junked, so play must never change how many there are. */
const KEPT = { GEM: 6, RELIC: 1 };
const keep = 'Veto: JUNK→No.';

const RECORDS = [
  thing('GEM', 'Amount: 6', keep),
  thing('RELIC', 'Inventory:', 'Wearable: HEAD', keep),
  coins(soon('Reset')),
  thing('BAG', 'Inventory: TIN', 'Capacity: 3', soon('Reset', 'WAIT')),
  thing('TIN', 'Inventory: NUT', soon('Reset')),
  thing('NUT', 'Food:', 'Price: 1', soon('Reset'), soon('Cleanup')),
  thing('BASKET', 'Inventory: BUN NUT COINS', soon('Reset', 'SPAWN WAIT')),
  thing('BUN', 'Food: HEALS→-9', 'Price: 2', soon('Reset', 'SPAWN'), soon('Cleanup')),
  thing('POUCH', 'Capacity: 2', 'Price: 1'),
  thing('BOX', 'Inventory: PIKE', 'Lock: KEY→KEY'),
  thing('KEY', 'Type: KEY', soon('Reset')),
  thing('PIKE', 'Wieldable: HAND→2', 'Price: 4', soon('Reset')),
  thing('SHIELD', 'Wearable: HAND', soon('Reset', 'SPAWN')),
  thing('BANK', 'Bank:', 'Capacity: 2'),
  thing('ORB', 'Teleporter: TO→LANE'),
  thing('GATE', 'Door: EXIT→E OPEN RESET→1s'),
  npc(
    'DUCK',
    'Holdable: HAND',
    'Body: HAND',
    'Inventory: SHIELD',
    'Wearing: SHIELD',
    'Loot: BUN',
    soon('Reset'),
    soon('Action'),
    'OnAction: GET ANY BUN : DROP BUN : EAST : WEST : ATTACK PLAYER : $RESET NUT',
  ),
];
const PLACED = 'GEM RELIC COINS BAG BASKET POUCH BOX KEY SHIELD BANK ORB GATE DUCK';
const WORDS = `${PLACED} TIN NUT BUN PIKE CORPSE PLAYER SELF EVERYTHING`.split(' ');
const VERBS =
  'get get get get put put put put take take drop drop junk use hold wear wield remove open close lock unlock examine attack'.split(
    ' ',
  );

const action = fc.record({
  who: fc.nat(2),
  how: fc.constantFrom('typed', 'typed', 'typed', 'id', 'id', 'id', 'id', 'move'),
  verb: fc.constantFrom(...VERBS),
  first: fc.nat(9999),
  second: fc.nat(9999),
  amount: fc.constantFrom(undefined, undefined, 1, 2),
  ticks: fc.constantFrom(0, 1, 1),
});

const pick = (list, number) => list[number % list.length];
const flat = (items) => items.flatMap((item) => [item, ...flat(item.contents ?? [])]);

/** What a player who meant the verb might name, at any depth. */
function likelyThings(player, verb) {
  const [seen, carried] = [player.things({ scenery: true }), player.inventory()];
  const inside = [...carried.flatMap(({ contents }) => flat(contents)), ...(player.modal?.contents ?? [])];
  if (verb === 'take') return inside;
  if (verb === 'remove') return carried.filter(({ use }) => use);
  if (verb === 'get' || verb === 'attack') return seen;
  return /open|close|lock|use|examine/.test(verb) ? [...seen, ...carried] : [...carried, ...inside];
}

function act({ world }, player, { how, verb, first, second, amount }) {
  if (how === 'move') return player.command(pick(['east', 'west', 'east', 'west', 'quit'], first));
  // Now and then it names anything at all.
  const choose = (things, number) =>
    number % 7 === 0 || things.length === 0
      ? { id: number % world.entities.nextId, key: pick(WORDS, number) }
      : pick(things, number);
  const holders = [...player.things(), ...flat(player.inventory())].filter(({ traits }) => traits.container);
  const [one, other] = [choose(likelyThings(player, verb), first), choose(holders, second)];
  if (how === 'id') return player.ask({ verb, thing: one.id, other: verb === 'put' ? other.id : 0, amount });

  const [item, container] = [one, other].map(({ key }) => key.split(':').at(-1));
  const selector = amount ?? pick(['', 'all', 'any'], second);
  if (verb === 'take') return player.command(`take ${pick([item, 'everything'], first)} from ${container}`);
  return player.command(`${verb} ${selector} ${item} ${verb === 'put' ? `in ${container}` : ''}`);
}

/** Every tick of a scenario checks the links, the bodies, the ledger and each client's checksum. */
export function playAtRandom({ seed, numRuns }) {
  let succeeded = 0;
  const property = fc.property(fc.array(fc.noBias(action), { minLength: 250, maxLength: 250 }), (actions) => {
    const { game, ada } = stage(PLACED, RECORDS, {
      lane: ['Shop: CURRENCY→COINS', 'Inventory: BUN', 'PrivateDrops: 1s'],
      limits: { thingsCarried: 14, containerDepth: 5 },
    });
    const players = [ada, game.enter('Bram'), game.enter('Cleo', { guest: true })];
    const rejoin = (who) => {
      if (players[who].status === 'closed')
        players[who] = game.enter(players[who].name, { guest: who === 2 });
    };
    const replies = actions.map((each) => {
      rejoin(each.who);
      const pending = act(game, players[each.who], each);
      game.tick(each.ticks);
      return pending;
    });
    game.tick(40);
    for (const who of players.keys()) rejoin(who);

    expect(replies.filter(({ reply }) => !reply || reply.reason === 'error')).toEqual([]);
    succeeded += replies.filter(({ reply }) => reply.ok).length;
    for (const [ref, units] of Object.entries(KEPT))
      expect(game.core.ledger.present.get(game.core.archetypes.named(ref)), ref).toBe(units);
  });
  fc.assert(property, { seed, numRuns, endOnFailure: true });
  // Refusals alone would prove little.
  expect(succeeded / numRuns).toBeGreaterThan(50);
}
