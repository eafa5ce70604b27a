import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { setValues } from '../../src/world/values/values.ts';
import { disk, type Host, optionsFor, portraitOf, type Setup, zoneOf } from '../store/host.ts';

const usual = {
  HALL: 'Name: Hall\nStart:\nExits: E→YARD\nInventory: CROWN SWORD CHEST COINS',
  YARD: 'Name: Yard\nExits: W→HALL',
  CROWN: 'Name: a crown\nAliases: CROWN\nReset: AFTER→1s',
  SWORD: 'Name: a sword\nAliases: SWORD\nWieldable: HAND\nPrice: VALUE→5',
  CHEST: 'Name: a chest\nAliases: CHEST\nInventory: GEM',
  GEM: 'Name: a gem\nAliases: GEM\nReset: AFTER→1s',
  COINS: 'Name: some coins\nAliases: COINS\nAmount: 10',
};

/** The usual zone, with some records replaced, added, or taken out by `undefined`. */
function edited(records: Record<string, string | undefined> = {}, map?: string[]): Setup {
  const all = Object.entries({ ...usual, ...records }).flatMap(([ref, fields]) =>
    fields ? `Ref: ${ref}\n${fields}` : [],
  );
  return { zone: zoneOf(...all), map };
}

const hall = (inventory: string) => `Name: Hall\nStart:\nExits: E→YARD\nInventory: ${inventory}`;
const yard = (inventory: string) => `${usual.YARD}\nInventory: ${inventory}`;

describe.each(['restart', 'reload'])('at a %s', (way) => {
  /** Ada does these things and stays in the world. `change` gives the world under new content, with her in it. */
  async function played(commands: string[], setup = edited()) {
    const { start, totals } = await disk();
    let host: Host = await start(setup);
    let ada = await host.enter('Ada');
    for (const command of commands) expect(ada.does(command), command).toMatchObject({ ok: true });
    async function change(next: Setup) {
      if (way === 'reload') await host.reload(next);
      else host = await start(next);
      if (way === 'restart') ada = await host.enter('Ada');
      await host.persistence.save();
      return { host, ada, totals: await totals() };
    }
    /** The change is refused with these words, and then goes through when it is forced. */
    async function force(next: Setup, refusal: string) {
      await expect(change(next)).rejects.toThrow(refusal);
      return change({ ...next, force: true });
    }
    return { host, ada, change, force };
  }

  test('a new placement is made once, and what was used up does not come back', async () => {
    const { change } = await played(['get sword', 'junk sword']);
    await change(edited({ YARD: yard('CHEST') }));
    const { host } = await change(edited({ YARD: yard('CHEST COINS') }));
    expect(['SWORD', 'CHEST', 'GEM'].map((ref) => host.whereIs(ref))).toEqual([
      [],
      ['HALL', 'YARD'],
      ['CHEST', 'CHEST'],
    ]);
  });

  test("a removed record leaves the world but not players' hands, and stays where they then put it", async () => {
    const { change } = await played(['get 4 coins']);
    const without = { COINS: undefined, HALL: hall('CROWN') };
    const { ada, totals } = await change(edited(without));
    expect([ada.carrying('coins'), totals['TEST:COINS']]).toEqual([4, 4]);
    expect(ada.does('drop coins').ok).toBe(true);
    expect((await change(edited({ ...without, HALL: hall('') }))).ada.seen('coins')).toMatchObject([
      { amount: 4 },
    ]);
  });

  test("a removed unique thing becomes its holder's, and is not placed again if the removal is undone", async () => {
    const { change } = await played(['get crown']);
    expect((await change(edited({ CROWN: undefined, HALL: hall('') }))).ada.carrying('crown')).toBe(1);
    const { host } = await change(edited());
    expect([host.all('CROWN').length, host.whereIs('SWORD')]).toEqual([1, ['HALL']]);
  });

  describe('what a player left lying', () => {
    const leaving = [
      'get coins',
      'put 4 coins chest',
      'get sword',
      'get crown',
      'east',
      'drop sword',
      'drop crown',
    ];
    const gone = { COINS: undefined, SWORD: undefined, CROWN: undefined };
    const without = edited({ ...gone, HALL: hall('CHEST') });
    const places = (host: Host) => ['COINS', 'SWORD', 'CROWN'].map((ref) => host.whereIs(ref));

    test('outlives its record unless it has a Reset, and is not placed again when the record returns', async () => {
      const { change } = await played(leaving);
      expect(places((await change(without)).host)).toEqual([['CHEST', 'PLAYER'], ['YARD'], []]);
      expect(places((await change(edited())).host)).toEqual([['CHEST', 'PLAYER'], ['YARD'], ['HALL']]);
    });

    test('goes with its record when that is forced, but not when a later edit is', async () => {
      const [first, second] = [await played(leaving), await played(leaving)];
      expect(places((await first.change({ ...without, force: true })).host)).toEqual([['PLAYER'], [], []]);
      await second.change(without);
      const later = { ...edited({ ...gone, HALL: hall('CHEST'), GEM: 'Name: a ruby' }), force: true };
      expect(places((await second.change(later)).host)).toEqual([['CHEST', 'PLAYER'], ['YARD'], []]);
    });
  });

  test('a whole zone is dropped only when that is forced', async () => {
    const cellar = 'Zone: Cellar\nRef: CELLAR\n%%\nRef: VAT\nName: Vat\nExits:';
    const { force } = await played([], { ...edited(), files: { 'zones/cellar.wrj': cellar } });
    const { host } = await force(edited(), 'the whole zone CELLAR is dropped');
    expect(host.world.locationsByKey.has('CELLAR:VAT')).toBe(false);
  });

  test("an offline player's room or bag is taken away only when that is forced", async () => {
    const { host, ada, change } = await played(['get chest', 'east']);
    await host.leave(ada);
    const noYard = edited({ YARD: undefined, HALL: usual.HALL.replace('E→YARD', '') });
    await expect(change(noYard)).rejects.toThrow('an offline player moves out of TEST:YARD');
    await expect(change(edited({ CHEST: 'Name: a block' }))).rejects.toThrow('moves out of TEST:CHEST');
  });

  test('what players put in a removed container falls where it stood', async () => {
    const { force } = await played(['get sword', 'put sword chest']);
    const { host } = await force(edited({ HALL: hall('CROWN SWORD') }), 'moves out of TEST:CHEST');
    expect(['SWORD', 'CHEST', 'GEM'].map((ref) => host.whereIs(ref))).toEqual([['HALL'], [], []]);
  });

  test('a moved placement takes its thing along, with all inside it', async () => {
    const { host: before, force } = await played(['get 3 coins', 'put coins chest']);
    const { id } = before.world.components.Thing;
    const gemId = id[before.all('GEM')[0]];
    const { host } = await force(
      edited({ HALL: hall('COINS'), YARD: yard('CHEST BOX'), BOX: 'Name: a box\nInventory: CROWN' }),
      'TEST:CHEST moves with its placement',
    );
    expect(['CHEST', 'CROWN', 'COINS'].map((ref) => host.whereIs(ref))).toEqual([
      ['YARD'],
      ['BOX'],
      ['HALL', 'CHEST'],
    ]);
    expect(host.all('GEM').map((gem) => host.world.components.Thing.id[gem])).toEqual([gemId]);
  });

  test('a carried thing whose placement moves and is renamed exists once, and resets at its new home', async () => {
    const { change } = await played(['get crown', 'get sword']);
    const renamed = {
      CROWN: undefined,
      TIARA: `Was: CROWN\n${usual.CROWN}`,
      SWORD: undefined,
      BLADE: `Was: SWORD\n${usual.SWORD}`,
    };
    const { host, ada } = await change(edited({ ...renamed, HALL: hall(''), YARD: yard('TIARA BLADE') }));
    await host.leave(ada);
    host.tick(5);
    expect([host.whereIs('TIARA'), host.whereIs('BLADE')]).toEqual([['YARD'], []]);
    expect((await host.enter('Ada')).carrying('blade')).toBe(1);
  });

  test('a renamed location keeps all that is in it', async () => {
    const { change } = await played(['get sword', 'junk sword', 'get 3 coins', 'east', 'drop coins']);
    const { host, ada } = await change(
      edited({
        HALL: undefined,
        YARD: undefined,
        COURT: 'Was: YARD\nName: Court\nExits:',
        ROOM: `Was: HALL\n${usual.HALL.replace('YARD', 'COURT')}`,
      }),
    );
    expect([
      ada.location.name,
      host.whereIs('COINS').sort(),
      host.whereIs('SWORD'),
      host.whereIs('GEM'),
    ]).toEqual(['Court', ['COURT', 'ROOM'], [], ['CHEST']]);
  });

  test("from a place that is gone, players and their things go to a start, and the place's own things go with it", async () => {
    const { force } = await played(['get sword', 'east', 'drop sword'], edited({ YARD: yard('CHEST') }));
    const { host, ada } = await force(
      edited({ YARD: undefined, HALL: usual.HALL.replace('E→YARD', '') }),
      'a player moves out of TEST:YARD',
    );
    expect([ada.location.name, host.whereIs('SWORD'), host.whereIs('CHEST')]).toEqual([
      'Hall',
      ['HALL'],
      ['HALL'],
    ]);
  });

  test('whatever is on a tile that is blocked or gone moves to the nearest open one', async () => {
    const field = {
      HALL: 'Name: Hall\nExits:\nMap: test.map\nStart: 0,0\nInventory: COINS→0,0',
      YARD: undefined,
    };
    const { ada, force } = await played(['get 3 coins'], edited(field, ['.....']));
    ada.does(ada.walk(4, 0));
    ada.does('drop coins');
    const after = await force(edited(field, ['...#']), 'a player moves off');
    expect([after.ada.location.x, after.host.whereIs('COINS')]).toEqual([2, ['HALL', 'HALL 2,0']]);
  });

  test('a pile that a door has shut over stays where it is', async () => {
    const HALL = 'Name: Hall\nExits:\nMap: test.map\nStart: 0,0\nInventory: COINS→0,0 GATE→2,0';
    const field = { HALL, YARD: undefined, GATE: 'Name: a gate\nAliases: GATE\nDoor: FILLS OPEN' };
    const commands = ['get coins', 'walk 2 0', 'drop coins', 'walk 1 0', 'close gate'];
    const { host, change } = await played(commands, edited(field, ['.....']));
    expect(host.world.starts[0].grid.isOpen(2, 0)).toBe(false);
    const after = await change(edited({ ...field, GEM: 'Name: a ruby' }, ['.....']));
    expect(after.host.whereIs('COINS')).toEqual(['HALL 2,0']);
  });

  test("a value that equals the old record's takes the new one's, and one that play changed is kept", async () => {
    const { host: before, change } = await played([], edited({ YARD: yard('SWORD') }));
    setValues(before.world, before.all('SWORD')[1], before.world.components.Price, { value: 99 });
    const { host } = await change(
      edited({ YARD: yard('SWORD'), SWORD: `${usual.SWORD.replace('5', '7')}\nArmour: 2` }),
    );
    expect(host.values('SWORD', 'Price')).toEqual([{ value: 7 }, { value: 99 }]);
    expect(host.values('SWORD', 'Armour')).toEqual([{ value: 2 }, { value: 2 }]);
  });

  test("a new amount changes an untouched stack, and never a player's", async () => {
    const { change } = await played(['get coins'], edited({ YARD: yard('COINS') }));
    const { ada, totals } = await change(
      edited({ YARD: yard('COINS'), COINS: usual.COINS.replace('10', '25') }),
    );
    expect([ada.carrying('coins'), totals['TEST:COINS']]).toEqual([10, 35]);
    await expect(change(edited({ COINS: 'Name: a coin' }))).rejects.toThrow(
      'TEST:COINS is a stack of several',
    );
  });

  test('what no longer fits a body is just carried, and what was in a former container is in the pack', async () => {
    const { force } = await played([
      'get sword',
      'wield sword',
      'get 2 coins',
      'get chest',
      'put coins chest',
    ]);
    const { ada } = await force(
      edited({ CHEST: 'Name: a block', HERO: 'Player:\nBody: HEAD\nHealth: MAXIMUM→50' }),
      'TEST:SWORD can no longer be wielded',
    );
    expect(ada.carried('sword')).toMatchObject([{ use: undefined }]);
    expect(ada.inventory().map(({ name }) => name)).toEqual(
      expect.arrayContaining(['a block', 'some coins']),
    );
    expect(ada.self).toMatchObject({
      key: 'TEST:HERO',
      components: { Health: { maximum: 50, current: 50 } },
    });
  });

  test('a record that is placed both in and out of play is two things, and an NPC puts on what it is given', async () => {
    const guard = 'Name: a guard\nHealth: MAXIMUM→5\nBody: HAND\nInventory: SWORD';
    const { change } = await played([], edited({ YARD: yard('CROWN !CROWN GUARD'), GUARD: guard }));
    const { host } = await change(
      edited({ YARD: yard('GUARD !CROWN CROWN'), GUARD: `${guard}\nWielding: SWORD` }),
    );
    expect(host.whereIs('CROWN')).toEqual(['HALL', 'YARD', 'YARD away']);
    expect(host.values('SWORD', 'Holding')).toEqual([{ use: 'wielded' }]);
  });

  test('a thing that loses its Reset while it is away comes back', async () => {
    const { change } = await played(['get crown', 'junk crown']);
    expect((await change(edited({ CROWN: 'Name: a crown' }))).host.whereIs('CROWN')).toEqual(['HALL']);
  });

  test('however placements are shuffled, each unique thing exists once', async () => {
    const holder = fc.constantFrom('HALL', 'YARD', 'CHEST', 'BOX');
    const layout = fc.record({
      CROWN: holder,
      GEM: holder,
      SWORD: holder,
      CHEST: fc.constantFrom('HALL', 'YARD'),
      BOX: fc.constantFrom('HALL', 'YARD', 'CHEST'),
    });
    const commands = fc.subarray(['get crown', 'get sword', 'put sword chest', 'take gem chest']);
    const property = fc.asyncProperty(
      commands,
      fc.array(layout, { minLength: 2, maxLength: 2 }),
      async (acts, layouts) => {
        const { ada, change } = await played([]);
        for (const act of acts) ada.does(act);
        for (const homes of layouts) {
          const inside = (ref: string) =>
            Object.entries(homes)
              .flatMap(([thing, home]) => (home === ref ? thing : []))
              .join(' ');
          const [CHEST, BOX] = ['CHEST', 'BOX'].map((ref) => `Name: a box\nInventory: ${inside(ref)}`);
          const { host } = await change({
            ...edited({ HALL: hall(inside('HALL')), YARD: yard(inside('YARD')), CHEST, BOX }),
            force: true,
          });
          expect(Object.keys(homes).map((ref) => host.all(ref).length)).toEqual([1, 1, 1, 1, 1]);
        }
      },
    );
    await fc.assert(property, { seed: 2, numRuns: 6 });
  });
});

test('an offline character gains what its records have gained, and keeps what has been removed', async () => {
  const { start, totals } = await disk();
  const first = await start(edited());
  const ada = await first.enter('Ada');
  for (const command of ['get sword', 'get coins']) ada.does(command);
  await first.leave(ada);
  await start(edited({ COINS: undefined, HALL: hall('CROWN'), SWORD: usual.SWORD.replace('5', '7') }));

  const host = await start(
    edited({
      COINS: undefined,
      HALL: hall('CROWN'),
      SWORD: undefined,
      BLADE: 'Was: SWORD\nName: a blade\nPrice: VALUE→9\nArmour: 1',
    }),
  );
  expect(await totals()).toMatchObject({ 'TEST:BLADE': 1, 'TEST:COINS': 10 });
  expect((await host.enter('Ada')).inventory()).toMatchObject([
    { name: 'a blade', components: { Price: { value: 9 } } },
    { name: 'some coins' },
  ]);
  expect(host.values('BLADE', 'Armour')).toEqual([{ value: 1 }]);
});

test('a reload keeps guests and unique things in hand, and brings a waiting claim up to date', async () => {
  const { start } = await disk();
  const host = await start(edited());
  const [ada, gus] = [await host.enter('Ada'), await host.enter('Gus', { guest: true })];
  ada.does('get sword');
  gus.does('get crown');
  await host.leave(ada);
  const claim = await host.persistence.claim('Ada');
  const before = portraitOf(host.world);
  await host.persistence.reload(optionsFor(edited()));
  expect(portraitOf(host.world)).toEqual(before);

  const changes = await host.reload(edited({ SWORD: undefined, BLADE: `Was: SWORD\n${usual.SWORD}` }));
  expect(changes).toContain('1 thing: TEST:SWORD becomes TEST:BLADE.');
  expect(gus.does('drop crown').ok).toBe(true);
  expect(claim).toMatchObject({
    character: { things: [{}, { components: { Thing: { archetype: 'TEST:BLADE' } } }] },
  });
});

test('a changed time is reported as a designer would write it', async () => {
  const host = await (await disk()).start(edited());
  const changes = await host.reload(edited({ CROWN: usual.CROWN.replace('1s', '10m') }));
  expect(changes).toEqual([]);
  expect(host.rebalance.rows).toEqual([
    { record: 'TEST:CROWN', field: 'Reset.after', from: '1s', to: '10m', took: 1, kept: 0 },
  ]);
});
