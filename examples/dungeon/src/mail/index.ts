import { definePlugin, defineVerb, objectType, type SimulatedPlayer, type Steps } from 'tickwright';
import { fileLetter, post } from './letters.ts';
import { mailWindowType, showMail } from './window.ts';

const write = defineVerb<{ to: string; text: string }>({
  name: 'mail',
  help: 'mail, mail NAME WORDS: read your letters, or write one',
  fields: { to: { type: 'text' }, text: { type: 'text' } },
  run: ({ world }, sender, { to, text }) =>
    to ? post(world, sender, { to, text, things: [] }) : showMail(world, sender),
});

const enclose = defineVerb<{ to: string; text: string }>({
  name: 'post',
  help: 'post THING NAME [WORDS]: send it to someone, online or not',
  reach: 'carried',
  fields: { to: { type: 'text' }, text: { type: 'text' } },
  run: ({ world }, sender, { to, text }, thing) => post(world, sender, { to, text, things: [{ thing }] }),
});

function* postSomething(player: SimulatedPlayer): Steps {
  const friend = player.any(player.seen().filter((thing) => player.recordOf(thing)?.isPlayer));
  const [word] = player.any(player.carried().flatMap((thing) => player.recordOf(thing) ?? []))?.aliases ?? [];
  const to = friend?.name ?? 'Nobody';
  yield word ? player.type('post', `post ${word} ${to} For you.`) : player.type('mail', `mail ${to} Hello.`);
}

export const mail = definePlugin({
  name: 'mail',
  verbs: [write, enclose],
  types: [objectType('postbox', { apply: ({ world }, _postbox, player) => showMail(world, player) })],
  windows: { mail: mailWindowType },
  hooks: { inputs: { letter: fileLetter } },
  simulate: [{ weight: 2, play: postSomething }],
});
