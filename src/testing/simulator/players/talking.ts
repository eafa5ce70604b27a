import type { Ask } from '../../../client/requests.ts';
import type { Errand } from './deed.ts';
import { offering } from './handling.ts';
import type { Hands } from './hands.ts';

export const PHRASES = ['Hello.', 'Mine!', 'Ça va? 你好 🙂', '<b>%s</b> "[%A]"', 'Over here.'];
const MOST_ANSWERS = 6;

export function* chat(hands: Hands): Errand {
  const { random } = hands;
  const verb = random.pick(['say', 'shout', 'tell', 'whisper', 'look', 'inventory', 'who', 'help'] as const);
  const text = random.pick(PHRASES);
  if (verb === 'tell' || verb === 'whisper') {
    const hearer = hands.any(hands.seen().filter(({ traits }) => traits.creature));
    if (hearer) yield hands.doTo(verb, hearer, { text });
  } else if (verb === 'say' || verb === 'shout') {
    yield hands.do(verb, { verb, text }, `${verb} ${text}`);
  } else {
    yield hands.do(verb, { verb }, verb);
  }
}

/** The first answer is the likeliest, since it is usually the one that leads on. */
export function* converse(hands: Hands): Errand {
  const { client } = hands;
  const speaker = hands.any(hands.seen().filter(offering('talk')));
  if (!speaker) return;
  yield hands.doTo('talk', speaker);
  for (let answers = 0; answers < MOST_ANSWERS && client.modal?.kind === 'dialogue'; answers++) {
    const { options, page } = client.modal;
    const option = hands.oneIn(3) ? hands.random.below(options.length + 1) : 0;
    yield hands.do('choose', { verb: 'choose', option, page }, `${option + 1}`);
  }
}

function* holdForth(hands: Hands): Errand {
  const [{ name }, text] = [hands.client.session, hands.random.pick(PHRASES)];
  yield hands.do(
    'requireRank',
    { verb: 'requireRank', name: 'enter', text: 'guest' },
    'channel require enter guest',
  );
  yield hands.do('joinChannel', { verb: 'joinChannel', name }, `channel join ${name}`);
  yield hands.do('talkInChannel', { verb: 'talkInChannel', text }, `channel say ${text}`);
}

export function* socialise(hands: Hands): Errand {
  const { random, crowd } = hands;
  const [name, text] = [random.pick(crowd.names), random.pick(PHRASES)];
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
  const reply = yield hands.do(ask.verb as string, ask, line);
  if (ask.verb === 'nameChannel' && reply?.ok) yield* holdForth(hands);
}
