import { junk, refused, teleport } from 'tickwright';
import { describe, expect, test } from 'vitest';
import { field, room, tileOf } from '../player/places.ts';

const QUEST = 'name: Quest\nsaved: true\nseenBy: owner\nfields:\n  stage: { type: u8, max: 9 }';

function atTheMill(choices: string[], { hook = undefined, place = room, miller = '', ...options } = {}) {
  const game = place({
    files: { 'schemas/components/quest.yaml': QUEST },
    fields: 'Inventory: MILLER',
    records: [
      `Ref: MILLER\nName: the miller\nAliases: MILLER\nDialogue: THANKS HELLO\n${miller}`,
      `Page: HELLO\n${choices.map((choice) => `Choice: ${choice}`).join('\n')}\n\nAny news?`,
      'Page: MORE\nChoice: Go on. → goto LAST\n\nIt is a long story.',
      'Page: LAST\n\nThat is all.',
      'Page: THANKS\nIf: Quest.stage >= 2\nChoice: Goodbye.\n\nThank you.',
    ],
    game: { hooks: { dialogue: { reward: hook ?? (() => undefined) } } },
    ...options,
  });
  return { game, ada: game.enter('Ada') };
}

describe('pages', () => {
  test.each([
    ['a room', room],
    ['a map', field],
  ])('in %s, an answer moves on one page, by request or by number', (_, place) => {
    const { ada } = atTheMill(['Tell me. → goto MORE', 'No.'], { place });
    expect(ada.does('talk miller').lines).toEqual([
      'The miller says: Any news?',
      '  1. Tell me.',
      '  2. No.',
    ]);
    expect(ada.modal).toMatchObject({ kind: 'dialogue', text: 'Any news?', options: ['Tell me.', 'No.'] });
    ada.does(ada.choose(0));
    expect(ada.modal.text).toBe('It is a long story.');
    ada.does('1');
    expect(ada.modal).toMatchObject({ text: 'That is all.', options: [] });
    expect(ada.does('1').lines).toEqual(['There is nothing to choose.']);
  });

  test('a choice that leads nowhere ends the talk', () => {
    const { ada } = atTheMill(['No.']);
    ada.does('talk miller');
    ada.does('choose 1');
    expect(ada.modal).toBeUndefined();
  });

  test('answers that were not offered do nothing', () => {
    const { ada } = atTheMill(['No.', 'Secret. → if BALL, give 9 COINS']);
    ada.does('talk miller');
    const before = ada.modal;
    for (const answer of [ada.choose(1), ada.choose(200), '2', '0', 'choose', 'choose length'])
      expect(ada.does(answer).reason).toBe('stale');
    expect(ada.modal).toEqual(before);
    expect(ada.carrying('coins')).toBe(0);
  });

  test('a double click neither skips a page nor pays twice', () => {
    const { game, ada } = atTheMill(['Again. → give 1 COINS, goto HELLO']);
    ada.does('talk miller');
    const clicks = [ada.choose(0), ada.choose(0)];
    game.tick(2);
    expect(clicks.map(({ reply }) => reply.reason)).toEqual(['ok', 'stale']);
    expect(ada.carrying('coins')).toBe(1);
  });

  test('closing discards the remainder, and an answer to the old talk does not fit the new', () => {
    const { ada } = atTheMill(['Tell me. → goto MORE']);
    ada.does('talk miller');
    const { page } = ada.modal;
    for (const line of ['1', 'bye', 'talk miller']) ada.does(line);
    expect(ada.does(ada.ask({ verb: 'choose', page, option: 0 })).reason).toBe('stale');
    expect(ada.modal.text).toBe('Any news?');
  });

  test('each player has a talk of their own', () => {
    const { game, ada } = atTheMill(['Tell me. → goto MORE']);
    const bram = game.enter('Bram');
    bram.does('talk miller');
    bram.hears();
    for (const line of ['talk miller', '1']) ada.does(line);
    expect(bram.modal.text).toBe('Any news?');
    expect(bram.hears()).toEqual([]);
  });

  test('a wanderer stands still while it is talked to', () => {
    const { game, ada } = atTheMill(['No.'], { place: field, miller: 'Wander:', rules: { wanderOneIn: 1 } });
    ada.does('talk miller');
    const tile = tileOf(ada.seen('miller')[0]);
    game.tick(50);
    expect(tileOf(ada.seen('miller')[0])).toEqual(tile);
    expect(ada.modal.kind).toBe('dialogue');
  });
});

describe('choices', () => {
  test('one is offered only to a player who carries what it needs, which they keep', () => {
    const { game, ada } = atTheMill(['I am rich. → if 10 COINS', 'No.']);
    game.give(ada, 'coins', 9);
    ada.does('talk miller');
    expect(ada.modal.options).toEqual(['No.']);
    game.give(ada, 'coins', 1);
    ada.does('talk miller');
    expect(ada.does('1').lines).toEqual(['You say: I am rich.']);
    expect(ada.carrying('coins')).toBe(10);
  });

  test('one takes and gives in one step, from bags too', () => {
    const { game, ada } = atTheMill(['A ball, please. → take 3 COINS, give BALL']);
    game.give(ada, 'bag');
    game.give(ada, 'coins', 5);
    for (const line of ['put 4 coins in bag', 'talk miller', '1']) ada.does(line);
    expect([ada.carrying('coins'), ada.carrying('ball')]).toEqual([2, 1]);
  });

  test('what it takes is checked again when it is chosen', () => {
    const { game, ada } = atTheMill(['Here. → take BALL, give 5 COINS']);
    const ball = game.give(ada, 'ball');
    ada.does('talk miller');
    junk(game.world, game.entityOf(ball));
    expect(ada.does('1').ok).toBe(false);
    expect(ada.carrying('coins')).toBe(0);
  });

  test('with no room for the gift, nothing is taken or set', () => {
    const { game, ada } = atTheMill(['Deal. → take 1 COINS, give BALL, set Quest.stage = 2'], {
      limits: { thingsCarried: 1 },
    });
    game.give(ada, 'coins', 5);
    ada.does('talk miller');
    expect(ada.does('1').reason).toBe('no-room');
    expect([ada.carrying('coins'), ada.carrying('ball')]).toEqual([5, 0]);
    expect(ada.self.components.Quest).toBeUndefined();
  });

  test('what one sets decides later choices and the opening page, even after a logout', () => {
    const { game, ada } = atTheMill([
      'Start. → if Quest.stage = 0, set Quest.stage = 1, goto HELLO',
      'Finish. → if Quest.stage != 0, set Quest.stage += 20',
    ]);
    ada.does('talk miller');
    expect(ada.modal.options).toEqual(['Start.']);
    ada.does('1');
    expect(ada.modal.options).toEqual(['Finish.']);
    ada.does('1');
    expect(ada.self.components.Quest).toEqual({ stage: 9 });
    ada.does('quit');
    expect(game.enter('Ada').does('talk miller').lines[0]).toBe('The miller says: Thank you.');
  });
});

describe('hooks', () => {
  const PAID = ['Pay. → take 2 COINS, give BALL, set Quest.stage = 1, call reward, goto MORE'];

  function pay(hook, options = {}) {
    const { game, ada } = atTheMill(PAID, { hook, ...options });
    game.give(ada, 'coins', 2);
    ada.does('talk miller');
    return { game, ada, reply: ada.does('1') };
  }

  test('a hook is handed the player and the speaker', () => {
    const calls = [];
    const { game, ada } = pay((_world, player, speaker) => void calls.push([player, speaker]));
    expect(calls).toEqual([[game.entityOf(ada), game.entityOf(ada.seen('miller')[0])]]);
  });

  test.each([
    ['refuses', () => refused('closed', 'Not today.'), 'closed'],
    ['throws', () => JSON.parse('{'), 'error'],
  ])('one that %s undoes the choice, and the page stays', (_, hook, reason) => {
    const { ada, reply } = pay(hook, { onError: () => {} });
    expect(reply.reason).toBe(reason);
    expect([ada.carrying('coins'), ada.carrying('ball'), ada.self.components.Quest]).toEqual([
      2,
      0,
      undefined,
    ]);
    expect(ada.modal.text).toBe('Any news?');
  });

  test.each([
    ['sends the player away', (world, player) => teleport(world, player, { into: 2 })],
    ['removes the speaker', (world, _player, speaker) => junk(world, speaker)],
  ])('one that %s ends the talk, and the choice stands', (_, hook) => {
    const { ada, reply } = pay(hook);
    expect(reply.ok).toBe(true);
    expect(ada.carrying('ball')).toBe(1);
    expect(ada.modal).toBeUndefined();
  });
});
