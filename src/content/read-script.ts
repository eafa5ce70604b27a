import type { Schemas } from '../ecs/schema.ts';
import { type Problems, quoted } from '../problems/problems.ts';
import { directions, shortDirections } from './directions.ts';
import type { JarField } from './jar-fields.ts';
import { entriesOf, NONE } from './values.ts';

/** The verbs know nothing of loading, so a test keeps this equal to their words. */
const ENGINE_WORDS = `$ACT $RESET SNEEZE LOOK L EXAMINE EXAM X INVENTORY INV I GO WALK RUN GET G DROP PUT TAKE JUNK READ
  USE EAT DRINK PULL PUSH OPEN CLOSE SHUT LOCK UNLOCK HOLD WEAR WIELD REMOVE ATTACK HIT KILL SAY TELL WHISPER SHOUT
  BUY SELL TALK CHOOSE ANSWER DISMISS DECLINE BYE TRADE OFFER WITHDRAW ACCEPT CONFIRM
  WHO QUIT LOGOUT HELP COMMANDS ?`;

/** All that an `OnAction` entry may start with, in upper case. */
export function scriptWords({ requests }: Schemas): string[] {
  const others = [...directions, ...shortDirections, ...requests.flatMap(({ commands }) => commands)];
  return [...ENGINE_WORDS.split(/\s+/), ...others.map((word) => word.toUpperCase())];
}

export function readScript(
  field: JarField | undefined,
  known: readonly string[],
  problems: Problems,
): readonly string[] {
  if (!field) return NONE;
  return entriesOf(field).map(({ text, at }) => {
    const [verb] = text.split(/\s/, 1);
    if (!known.includes(verb.toUpperCase())) {
      const fix = problems.suggest(verb, () => known) ?? 'To show a sentence, start it with $ACT or SAY.';
      problems.warn({ at, what: `${quoted(verb)} is not a command, so this action does nothing.`, fix });
    }
    return text;
  });
}
