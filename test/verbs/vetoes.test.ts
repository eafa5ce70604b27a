import { expect, test } from 'vitest';
import { all, namesOf, refuses, stage, succeeds, thing } from '../support/stage.ts';

const burr = (veto, options, ...sack) =>
  stage(
    'BURR SACK',
    [
      thing(
        'BURR',
        `Veto: ${veto}`,
        'Writing: Ouch.',
        'Wearable: HEAD',
        'Wieldable: HAND',
        'Inventory:',
        'Lock: KEY→BURR LOCKED→false',
      ),
      thing('SACK', 'Inventory:', ...sack),
    ],
    options,
  );

test.each([
  ['GET', ['look'], 'get burr'],
  ['DROP', ['get burr'], 'drop burr'],
  ['PUT', ['get burr'], 'put burr in sack'],
  ['TAKE', ['get burr', 'put burr in sack'], 'take burr from sack'],
  ['JUNK', ['get burr'], 'junk burr'],
  ['READ', ['look'], 'read burr'],
  ['EXAMINE', ['look'], 'look at burr'],
  ['HOLD', ['get burr'], 'hold burr'],
  ['WEAR', ['get burr'], 'wear burr'],
  ['WIELD', ['get burr'], 'wield burr'],
  ['REMOVE', ['get burr', 'wear burr'], 'remove burr'],
  ['USE', ['look'], 'use burr'],
  ['OPEN', ['look'], 'open burr'],
  ['OPEN', ['look'], 'use burr'],
  ['CLOSE', ['look'], 'close burr'],
  ['LOCK', ['get burr'], 'lock burr'],
  ['UNLOCK', ['look'], 'unlock burr'],
  ['TALK', ['look'], 'talk burr'],
  ['EAST', ['look'], 'east'],
])('a %s veto, after %j, refuses "%s" in its own words', (veto, before, command) => {
  const { game, ada } = burr(`${veto}→It clings.`);
  succeeds(ada, ...before);
  expect(refuses(game, ada, command, 'vetoed')).toBe('It clings.');
});

test('an empty text is no veto', () => {
  const { ada } = burr('GET→');
  succeeds(ada, 'get burr');
  expect(ada.carrying('burr')).toBe(1);
});

test('TAKEOUT refuses any take, even of what is absent, and lets things in', () => {
  const { game, ada } = burr('', {}, 'Veto: TAKEOUT→No.');
  succeeds(ada, 'get burr', 'put burr in sack');
  for (const name of ['burr', 'absent']) refuses(game, ada, `take ${name} from sack`, 'vetoed');
});

test('PUTIN refuses any put, even of what is absent, and lets things out', () => {
  const { game, ada } = burr('', {}, 'Veto: PUTIN→No.', 'Inventory: BURR');
  succeeds(ada, 'take burr from sack');
  for (const name of ['burr', 'absent']) refuses(game, ada, `put ${name} in sack`, 'vetoed');
});

test('a veto covers its own command only', () => {
  const { ada } = burr('GET→No. : DROP→No.', {}, 'Inventory: BURR');
  succeeds(ada, 'take burr from sack', 'put burr in sack');
  expect(ada.inventory()).toEqual([]);
});

test('a room can veto DROP', () => {
  const { game, ada } = burr('', { yard: ['Veto: DROP→Keep it tidy.'] });
  succeeds(ada, 'get burr');
  expect(refuses(game, ada, 'drop burr', 'vetoed')).toBe('Keep it tidy.');
});

test('a request by id cannot reach through a bag that vetoes it, however deep the thing is', () => {
  const { game, ada } = stage('BIN SACK', [
    thing('BIN', 'Inventory: TIN', 'Veto: TAKEOUT→Sealed. : PUTIN→Sealed.'),
    thing('TIN', 'Inventory: BUN'),
    thing('BUN', 'Food:'),
    thing('SACK', 'Inventory:'),
  ]);
  succeeds(ada, 'get bin sack');
  const [bun, tin, sack] = ['BUN', 'TIN', 'SACK'].map((ref) => all(game, ref)[0]);
  for (const verb of ['drop', 'junk', 'use']) refuses(game, ada, ada[verb](bun), 'vetoed');
  refuses(game, ada, ada.take(bun, tin), 'vetoed');
  refuses(game, ada, ada.put(bun, sack), 'vetoed');
  refuses(game, ada, ada.put(sack, tin), 'vetoed');
});

const nested = (options) =>
  stage(
    'SACK',
    [
      thing('SACK', 'Inventory: TIN MUG'),
      thing('TIN', 'Inventory: BURR'),
      thing('BURR', 'Veto: JUNK→It clings.'),
      thing('MUG'),
    ],
    options,
  );

test('a JUNK veto at any depth refuses the junking of what is around it', () => {
  const { game, ada } = nested();
  succeeds(ada, 'get sack');
  expect(refuses(game, ada, 'junk sack', 'vetoed')).toContain('It clings.');
});

test('a game may have those things left behind instead', () => {
  const { ada } = nested({ rules: { junkLeavesVetoed: true } });
  succeeds(ada, 'get sack', 'junk sack');
  expect(namesOf([...ada.things(), ...ada.inventory()])).toEqual(['a burr']);
});

test('JUNK works on carried things only', () => {
  const { game, ada } = nested();
  refuses(game, ada, 'junk sack', 'not-found');
  refuses(game, ada, ada.junk(ada.seen('sack')[0]), 'not-carried');
});
