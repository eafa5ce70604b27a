import type { Entity, Outcome, WindowType, World } from '../../core.ts';
import {
  announce,
  defineVerb,
  done,
  isIgnoring,
  listOf,
  nameOf,
  refused,
  spendSpeech,
  tell,
  windowOf,
} from '../../core.ts';
import { accept, decline, invite } from './invitations.ts';
import { leaveParty, partyMembers, partyOf } from './members.ts';
import { alignPanel, PANEL } from './panel.ts';
import { sentences } from './sentences.ts';

type Subcommand = (world: World, player: Entity, text: string) => Outcome;

function forMembers(run: Subcommand): Subcommand {
  return (world, player, text) =>
    partyOf(world, player) ? run(world, player, text) : refused('no-party', sentences.none(world));
}

function list(world: World, member: Entity): Outcome {
  const names = partyMembers(world, member).map((each) => nameOf(world, each));
  tell(world, member, sentences.members(world, { members: listOf(world, names) }));
  return done;
}

function leave(world: World, member: Entity): Outcome {
  leaveParty(world, member, sentences.youLeave(world));
  return done;
}

function chat(world: World, speaker: Entity, text: string): Outcome {
  if (text === '') return refused('bad-request', sentences.sayWhat(world));
  const allowed = spendSpeech(world, speaker, text);
  if (allowed.kind === 'refused') return allowed;
  const line = sentences.says(world, { who: nameOf(world, speaker), text });
  for (const member of partyMembers(world, speaker))
    if (!isIgnoring(world, member, speaker)) tell(world, member, line);
  announce(world, { kind: 'partySay', actor: speaker, text });
  return done;
}

const subcommands = new Map<string, Subcommand>([
  ['', forMembers(list)],
  ['list', forMembers(list)],
  ['invite', invite],
  ['accept', accept],
  ['decline', decline],
  ['leave', forMembers(leave)],
  ['say', forMembers(chat)],
]);

export const panel: WindowType = {
  answer: (world, player, _window, key) => subcommands.get(key)?.(world, player, ''),
};

export const invitePlayer = defineVerb({
  name: 'invite',
  help: sentences.inviteHelp,
  quiet: true,
  reach: 'sight',
  menu: ({ isPlayer }) => isPlayer,
  menuOrder: 90,
  parse: ({ text }) => [{ verb: 'party', text: `invite ${text}` }],
  run: ({ world }, host, _values, other) => invite(world, host, world.players.of(other)?.name ?? ''),
});

export const party = defineVerb({
  name: 'party',
  help: sentences.partyHelp,
  quiet: true,
  run({ world }, player, { text }) {
    const [word] = text.split(' ', 1);
    const subcommand = world.players.of(player) && subcommands.get(word.toLowerCase());
    if (!subcommand) return refused('bad-request', sentences.usage(world));
    const outcome = subcommand(world, player, text.slice(word.length).trim());
    if (!windowOf(world, player, PANEL)) alignPanel(world, player); // it may have been dismissed
    return outcome;
  },
});
