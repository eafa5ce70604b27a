import { type Entity, NONE } from '../../ecs/columns.ts';
import { spend, waitFor } from '../../problems/rate-limit.ts';
import { isLongerThan, oneLine } from '../../protocol/text.ts';
import { cellAt } from '../../space/cells.ts';
import { locationOf } from '../containment/tree.ts';
import { locationFor } from '../instances/instances.ts';
import { done, type Outcome, type Refusal, refused } from '../methods/outcome.ts';
import type { Player } from '../players.ts';
import { speechSentences } from '../text/core-sentences/speech.ts';
import { theName } from '../text/names.ts';
import type { CoreWorld } from '../world.ts';
import { announce, showAt, type Wording } from './events.ts';

export interface Speech {
  readonly kind: 'say' | 'tell' | 'whisper' | 'shout';
  readonly text: string;
  /** The one who is told or whispered to. */
  readonly target?: Entity;
}

const { youSay, says, youShout, shouts, youTell, tellsYou, tells, youWhisper, whispersToYou, whispers } =
  speechSentences;
const aloud = { say: [youSay, says], shout: [youShout, shouts] } as const;
const addressed = {
  tell: [youTell, tellsYou, tells],
  whisper: [youWhisper, whispersToYou, whispers],
} as const;

export function spendAllowance(world: CoreWorld, player: Player, text: string): Refusal | undefined {
  const { speechBurst, speechEveryMs, tickMs } = world.rules;
  const { speechCharacters } = world.limits;
  if (player.muted) return refused('muted', player.mutedText || speechSentences.muted(world));
  if (isLongerThan(text, speechCharacters)) {
    return refused('too-long', speechSentences.tooLong(world, { count: speechCharacters }));
  }
  const nowMs = world.tick * tickMs;
  const rate = { burst: speechBurst, every: speechEveryMs };
  if (waitFor(rate, player.quietAtMs, nowMs) > 0) return refused('too-fast', speechSentences.tooFast(world));
  player.quietAtMs = spend(rate, player.quietAtMs, nowMs);
  return undefined;
}

function wordingOf(world: CoreWorld, actor: Entity, { kind, text, target = NONE }: Speech): Wording {
  const who = theName(world, actor);
  const shown = { name: 'speech', values: { text: kind === 'whisper' ? '' : text } } as const;
  if (kind === 'say' || kind === 'shout') {
    const [own, heard] = aloud[kind];
    return { actor: own(world, { text }), others: heard(world, { who, text }), shown };
  }
  const [own, told, heard] = addressed[kind];
  const values = { who, whom: theName(world, target), text };
  const isIgnored = world.players.of(target)?.ignores.has(world.players.of(actor)?.key ?? '');
  return {
    actor: own(world, values),
    target: isIgnored ? '' : told(world, values),
    others: heard(world, values),
    shown,
  };
}

/** A shout is heard where each exit within reach comes out. */
function carryShout(world: CoreWorld, actor: Entity, text: string): void {
  const heard = new Set([locationOf(world, actor)]);
  let edge = [...heard];
  for (let reach = 0; reach < world.rules.shoutReach; reach++) {
    const exits = edge.flatMap((location) => location.exits);
    edge = [];
    for (const { to, arrival } of exits) {
      const beyond = locationFor(world, actor, to);
      if (!beyond || heard.has(beyond)) continue;
      heard.add(beyond);
      edge.push(beyond);
      const wording = {
        others: speechSentences.distantShout(world, { text }),
        shown: { name: 'speech', values: { text } },
      } as const;
      showAt(world, cellAt(beyond.area, arrival.x, arrival.y), { actor }, wording);
    }
  }
}

export function speak(world: CoreWorld, actor: Entity, said: Speech): Outcome {
  const speech = { actor, kind: said.kind, target: said.target, text: oneLine(said.text) };
  if (speech.text === '') return refused('bad-request', speechSentences[`${speech.kind}What`](world));
  const player = world.players.of(actor);
  const refusal = player && spendAllowance(world, player, speech.text);
  if (refusal) return refusal;

  announce(world, speech, wordingOf(world, actor, speech));
  if (speech.kind === 'shout') carryShout(world, actor, speech.text);
  return done;
}
