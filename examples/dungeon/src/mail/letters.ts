import {
  type ArrivedParcel,
  type Entity,
  type Outcome,
  refused,
  sendParcel,
  setValues,
  spendSpeech,
  tell,
  valuesOf,
  type World,
} from 'tickwright';

const LETTERS_KEPT = 20;
/** A list holds 32 KiB, which twenty letters of this length fit in any script. */
export const LONGEST_LETTER = 300;

interface Letter {
  readonly to: string;
  readonly text: string;
  readonly things: readonly { thing: Entity; amount?: number }[];
}

/** With `from`, a parcel keeps to the rules of a trade, and comes back if nobody has that name. */
export function post(world: World, sender: Entity, { to, text, things }: Letter): Outcome {
  if (text === '' && things.length === 0) return refused('empty', 'Write something, or enclose something.');
  if ([...text].length > LONGEST_LETTER)
    return refused('too-long', `A letter has at most ${LONGEST_LETTER} characters.`);
  const allowed = spendSpeech(world, sender, text); // mutes and the limits on speech hold for letters too
  if (allowed.kind !== 'done') return allowed;
  const outcome = sendParcel(world, { to, from: sender, things, name: 'letter', values: { text } });
  if (outcome.kind === 'done') tell(world, sender, `You post it to ${to}.`);
  return outcome;
}

/** The engine has already put what was enclosed in the pack. */
export function fileLetter(world: World, { text }: { text: string }, parcel?: ArrivedParcel): void {
  if (!parcel) return;
  const { Mailbox } = world.components;
  const { receiver, from } = parcel;
  const { letters } = valuesOf(world, receiver, Mailbox);
  setValues(world, receiver, Mailbox, { letters: [{ from, text }, ...letters].slice(0, LETTERS_KEPT) });
  if (text) tell(world, receiver, `${from} writes: ${text}`);
}
