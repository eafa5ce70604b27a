import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addRow, contentsOf, NONE, sendParcel, transfer } from '../../src/index.ts';
import { scenario } from '../../src/testing/index.ts';
import { files, postGame } from './post.ts';

function post(options = {}) {
  const { heard, setup } = postGame();
  const game = scenario({ ...setup, ...options });
  const [ada, bram] = [game.enter('Ada'), game.enter('Bram')];
  const send = (parcel) => {
    const outcome = sendParcel(game.world, parcel);
    game.tick();
    return outcome;
  };
  const given = (player, ref, amount) => {
    const thing = game.entityOf(game.give(player, ref, amount));
    game.tick();
    return thing;
  };
  const logOut = ({ name }) => {
    game.submit({ kind: 'kick', name });
    game.tick();
  };
  return { game, world: game.world, ada, bram, heard, send, given, logOut };
}

test('mail waits for a player who is offline, and arrives once with its letter', () => {
  const { game, ada, bram, heard, send, given, logOut } = post();
  const things = [given(ada, 'bag'), { thing: given(ada, 'coins', 10), amount: 4 }];
  logOut(bram);
  const values = { text: 'For you.', about: 'sword' };
  expect(send({ to: 'BRAM', from: game.entityOf(ada), things, name: 'letter', values }).kind).toBe('done');
  expect([ada.carrying('coins'), ada.carrying('bag'), heard]).toEqual([6, 0, []]);

  const back = game.enter('Bram');
  game.tick(5);
  expect(['bag', 'sword', 'coins'].map((ref) => back.carrying(ref))).toEqual([1, 1, 4]);
  expect(back.lines).toContain('You receive a bag and some coins (4) from Ada.');
  expect(heard).toMatchObject([
    { kind: 'letter', text: 'For you.', about: 'TEST:SWORD', from: 'Ada', receiver: game.entityOf(back) },
  ]);
});

test('a seller is paid with new coins, which join the stack that they have', () => {
  const { bram, heard, send, given } = post();
  const stack = given(bram, 'coins', 5);
  send({ to: 'Bram', make: { COINS: 50 }, line: 'Your sword has sold.', name: 'letter' });
  expect(bram.inventory()).toMatchObject([{ amount: 55 }]);
  expect(bram.lines).toContain('Your sword has sold.');
  expect(heard).toMatchObject([{ things: [stack], from: '' }]);
});

test('a parcel for a full pack waits whole, says so once, and holds up no other', () => {
  const { game, bram, send, given } = post();
  for (const ref of ['ring', 'ring', 'coins']) given(bram, ref);
  send({ to: 'Bram', make: { COINS: 7, SWORD: 1 } });
  send({ to: 'Bram', make: { COINS: 2 } });
  game.tick(5);
  expect([bram.carrying('coins'), bram.carrying('sword')]).toEqual([3, 0]);
  expect(bram.lines.filter((line) => line.includes('is waiting'))).toHaveLength(1);

  bram.does('drop ring');
  game.tick();
  expect([bram.carrying('coins'), bram.carrying('sword')]).toEqual([10, 1]);
});

test.each(['Nobody', 'Guest', { world: 'nowhere' }])('a parcel for %j comes back to its sender', (to) => {
  const { game, ada, heard, send, given } = post();
  const guest = game.enter('Guest', { guest: true });
  send({ to, things: [given(ada, 'sword')], name: 'letter' });
  expect([ada.carrying('sword'), guest.carrying('sword')]).toEqual([1, 0]);
  expect(ada.lines.at(-1)).toMatch(/^Nobody is called \w+, so you get back a sword\.$/);
  expect(heard).toMatchObject([{ kind: 'returned', to: to.world ?? to }]);
});

test('what came out of escrow goes back there, and what a guest sent goes back to the guest', () => {
  const { game, world, ada, send, given } = post();
  const chest = game.entityOf(ada.seen('chest')[0]);
  const { thing } = transfer(world, given(ada, 'sword'), { into: chest });
  send({ to: 'Nobody', things: [thing] });
  expect([contentsOf(world, chest).length, ada.carrying('sword')]).toEqual([1, 0]);

  const guest = game.enter('Guest', { guest: true });
  send({ to: 'Nobody', things: [given(guest, 'sword')] });
  expect(guest.carrying('sword')).toBe(1);
  expect(guest.lines.at(-1)).toContain('you get back a sword');
});

test('past the limit a player’s mail comes back, and the game’s payouts do not', () => {
  const { game, ada, bram, send, given, logOut } = post({ limits: { parcelsWaiting: 1 } });
  logOut(bram);
  for (const ref of ['bag', 'ring']) send({ to: 'Bram', things: [given(ada, ref)] });
  send({ to: 'Bram', make: { COINS: 3 } });
  expect(ada.lines.at(-1)).toBe('Too many parcels are waiting for Bram, so you get back a ring.');

  const back = game.enter('Bram');
  game.tick();
  expect(back.inventory().map(({ name }) => name)).toEqual(['a bag', 'some coins']);
});

test('new things for an unknown name are shown to the hook, and not left for others to take', () => {
  const { ada, heard, send } = post();
  send({ to: 'Nobody', make: { COINS: 500 }, name: 'letter' });
  expect(heard).toMatchObject([{ returned: 'no-such-name', receiver: NONE, things: { length: 1 } }]);
  expect(ada.sees('coins')).toBe(false);
});

test('a row keeps goods in escrow until they are sent, and gets back what nobody could take', () => {
  const listing = {
    'schemas/components/listing.yaml': 'name: Listing\nkey: number\nfields:\n  number: { type: u32 }',
  };
  const { world, ada, bram, send, given } = post({ files: { ...files, ...listing } });
  const row = addRow(world, world.components.Listing, { number: 1 });
  transfer(world, given(ada, 'sword'), { into: row });
  expect(send({ to: 'Bram', things: [row] }).kind).toBe('refused');
  send({ to: 'Nobody', things: contentsOf(world, row) });
  send({ to: 'Bram', things: contentsOf(world, row) });
  expect([contentsOf(world, row), bram.carrying('sword')]).toEqual([[], 1]);
});

test('a parcel for a world calls its hook with the things', () => {
  const { heard, send } = post();
  send({ to: { world: 'test' }, make: { SWORD: 2 }, name: 'letter' });
  expect(heard).toMatchObject([{ receiver: NONE, fromWorld: 'test', things: { length: 2 } }]);
});

test('a refused parcel takes nothing', () => {
  const { game, world, ada, bram, send, given } = post();
  ada.does('get crown');
  const [crown, ring, bag] = [game.entityOf(ada.carried('crown')[0]), given(ada, 'ring'), given(ada, 'bag')];
  const reasonFor = (parcel) => send({ to: 'Bram', ...parcel }).reason;

  expect(reasonFor({ things: [bag, crown] })).toBe('goes-home');
  expect(reasonFor({ things: [ring], from: game.entityOf(ada) })).toBe('vetoed');
  expect(reasonFor({ things: [game.entityOf(ada)] })).toBe('fixed');
  expect(reasonFor({ things: [bag, bag] })).toBe('bad-amount');
  expect(reasonFor({ things: [bag, ...contentsOf(world, bag)] })).toBe('bad-amount');
  expect(reasonFor({ things: [{ thing: bag, amount: 2 }] })).toBe('bad-amount');
  expect(reasonFor({ things: [NONE] })).toBe('gone');
  expect(reasonFor({ things: [bag], make: { SWORD: 3 } })).toBe('too-large');
  expect(reasonFor({ make: { SWORD: 2_000_000_000 } })).toBe('too-large');
  expect(reasonFor({ things: [bag], to: 'Br\0am' })).toBe('bad-name');
  expect(() => reasonFor({ things: [bag], name: 'leter' })).toThrow('Did you mean "letter"?');
  expect(() => reasonFor({ things: [bag], name: 'letter', values: { txt: '' } })).toThrow('no field called');
  expect([ada.inventory().length, bram.inventory().length]).toEqual([3, 0]);
});

test('a submitted key runs once, and a repeat gets the first answer', () => {
  const { game, ada } = post({ onError() {} });
  expect(game.submit('grant', { coins: 5 }, { key: 'a' })).toEqual({ kind: 'done', isRepeat: false });
  expect(game.submit('grant', { coins: 9 }, { key: 'a' })).toEqual({ kind: 'done', isRepeat: true });
  expect(game.submit('grant', { coins: 0 }, { key: 'b' })).toMatchObject({ reason: 'bad-amount' });
  expect(() => game.submit('grant', { coins: 13 }, { key: 'c' })).toThrow('threw');
  expect(() => game.submit('grant', { coins: 1 }, { key: 'c' })).toThrow('threw');
  expect(() => game.submit('grant', { coins: 101 })).toThrow('from 0 to 100');
  expect(() => game.submit('grant', { coins: 1 }, { key: undefined })).toThrow('key must be');
  game.submit('grant', { coins: 1 });
  game.submit('grant', { coins: 1 });
  expect(ada.seen('coins')).toMatchObject([{ amount: 7 }]);
});

test('a hook for an input that has no schema is refused', () => {
  expect(() => post({ game: { hooks: { inputs: { leter() {} } } } })).toThrow('Did you mean "letter"?');
});

test('whoever coins are sent to, and whoever is online, every coin arrives once', () => {
  const parcel = fc.tuple(
    fc.constantFrom('Ada', 'Bram', 'Nobody'),
    fc.integer({ min: 1, max: 9 }),
    fc.boolean(),
  );
  const property = fc.property(fc.array(parcel, { maxLength: 10 }), (parcels) => {
    const { game, world, ada, bram, send, given, logOut } = post();
    given(ada, 'coins', 100);
    let receiver = bram;
    for (const [to, amount, isToggling] of parcels) {
      send({ to, things: [{ thing: contentsOf(world, game.entityOf(ada))[0], amount }] });
      if (isToggling) receiver = receiver ? logOut(receiver) : game.enter('Bram');
    }
    receiver ??= game.enter('Bram');
    game.tick();
    const sent = parcels.reduce((sum, [to, amount]) => sum + (to === 'Bram' ? amount : 0), 0);
    expect([ada.carrying('coins'), receiver.carrying('coins')]).toEqual([100 - sent, sent]);
  });
  fc.assert(property, { seed: 1, numRuns: 8 });
});
