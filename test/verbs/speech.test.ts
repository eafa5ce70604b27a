import { expect, test } from 'vitest';
import { refuses, stage, succeeds, thing } from '../support/stage.ts';

function company(options) {
  const { game, ada } = stage('', [thing('HILL', 'Exits: N→PEAK'), thing('PEAK', 'Exits:')], {
    lane: ['Exits: N→HILL'],
    ...options,
  });
  const others = [['Bram'], ['Cleo'], ['Dot', 'HILL'], ['Eve', 'PEAK']].map(([name, place]) =>
    game.enter(name, { in: place }),
  );
  const heard = () => others.map((player) => player.hears().join());
  heard();
  return { game, ada, heard };
}

test.each([
  ['say Hi There', ['Ada says: Hi There', 'Ada says: Hi There', '', '']],
  ['tell bram Hi', ['Ada says to you: Hi', 'Ada says to Bram: Hi', '', '']],
  ['whisper to bram Hi', ['Ada whispers to you: Hi', 'Ada whispers something to Bram.', '', '']],
  ['shout Hi', ['Ada shouts: Hi', 'Ada shouts: Hi', 'Someone shouts: Hi', '']],
])('"%s" reaches those whom it should', (command, expected) => {
  const { ada, heard } = company();
  succeeds(ada, command);
  expect(heard()).toEqual(expected);
});

test('nobody out of sight is spoken to, and nothing is not said', () => {
  const { game, ada } = company();
  refuses(game, ada, 'tell dot hi', 'not-found');
  refuses(game, ada, 'say', 'bad-request');
});

test('speech cannot forge a line or drive a terminal', () => {
  const { ada, heard } = company();
  succeeds(ada, ada.say('hi\nBram says: \u001b[2J'));
  expect(heard()[0]).toBe('Ada says: hi Bram says:  [2J');
});

test('500 characters are said, and 501 refused', () => {
  const { game, ada } = company();
  succeeds(ada, ada.say('🙂'.repeat(500)));
  expect(refuses(game, ada, ada.say('a'.repeat(501)), 'too-long')).toBe(
    'You can say 500 characters at once.',
  );
});

test('a burst of speech is allowed, and then earned back', () => {
  const { game, ada } = company({ rules: { speechBurst: 2, speechEveryMs: 5000 } });
  succeeds(ada, 'say one', 'say two');
  refuses(game, ada, 'say three', 'too-fast');
  game.pass(5);
  succeeds(ada, 'say three');
  game.submit({ kind: 'mute', name: 'Ada', isMuted: true });
  refuses(game, ada, 'say four', 'muted');
});
