import type { Ask } from '../../../client/requests.ts';
import type { Steps } from '../../../game/definition/simulated-player.ts';
import type { PlayerActions } from './player-actions.ts';

export const PHRASES = ['Hello.', 'Mine!', 'Ça va? 你好 🙂', '<b>%s</b> "[%A]"', 'Over here.'];

export function* chat(player: PlayerActions): Steps {
  const { random } = player;
  const verb = random.pick(['say', 'shout', 'tell', 'whisper', 'look', 'inventory', 'who', 'help'] as const);
  const text = random.pick(PHRASES);
  if (verb === 'tell' || verb === 'whisper') {
    const hearer = player.any(player.seen().filter(({ traits }) => traits.creature));
    if (hearer) yield player.doTo(verb, hearer, { text });
  } else if (verb === 'say' || verb === 'shout') {
    yield player.do(verb, { verb, text }, `${verb} ${text}`);
  } else {
    yield player.do(verb, { verb }, verb);
  }
}

function* talkInOwnChannel(player: PlayerActions): Steps {
  const [{ name }, text] = [player.client.session, player.random.pick(PHRASES)];
  yield player.do(
    'requireRank',
    { verb: 'requireRank', name: 'enter', text: 'guest' },
    'channel require enter guest',
  );
  yield player.do('joinChannel', { verb: 'joinChannel', name }, `channel join ${name}`);
  yield player.do('talkInChannel', { verb: 'talkInChannel', text }, `channel say ${text}`);
}

export function* socialise(player: PlayerActions): Steps {
  const { random, population } = player;
  const [name, text] = [random.pick(population.names), random.pick(PHRASES)];
  const mode = random.pick(['on', 'on', 'friends', 'off']);
  const [ask, line] = random.pick<[Ask, string]>([
    [{ verb: 'addFriend', name }, `friend add ${name}`],
    [{ verb: 'removeFriend', name }, `friend remove ${name}`],
    [{ verb: 'addIgnore', name }, `ignore add ${name}`],
    [{ verb: 'removeIgnore', name }, `ignore remove ${name}`],
    [{ verb: 'setPrivacy', text: mode }, `privacy ${mode}`],
    [{ verb: 'privateMessage', name, text }, `pm ${name} ${text}`],
    [{ verb: 'nameChannel', text: 'Club' }, 'channel name Club'],
    [{ verb: 'closeChannel' }, 'channel close'],
    [{ verb: 'joinChannel', name }, `channel join ${name}`],
    [{ verb: 'leaveChannel' }, 'channel leave'],
    [{ verb: 'talkInChannel', text }, `channel say ${text}`],
    [{ verb: 'setRank', name, text: 'captain' }, `channel rank ${name} captain`],
    [{ verb: 'kick', name }, `channel kick ${name}`],
    [{ verb: 'listWorlds' }, 'worlds'],
    [{ verb: 'hop', name: 'nowhere' }, 'hop nowhere'],
  ]);
  const reply = yield player.do(ask.verb as string, ask, line);
  if (ask.verb === 'nameChannel' && reply?.ok) yield* talkInOwnChannel(player);
}
