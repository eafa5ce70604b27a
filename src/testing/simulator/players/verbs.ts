import type { WrittenField } from '../../../ecs/schemas/read-shapes.ts';
import type { Steps } from '../../../game/definition/simulated-player.ts';
import { reachOf, wordsOf } from '../../../verbs/verb-definition.ts';
import type { PlayerActions } from './player-actions.ts';

function wordForField(player: PlayerActions, { type, values }: WrittenField): string {
  const { random, population } = player;
  if (values) return random.pick(values);
  return type === 'text' ? random.pick(population.names) : String(random.pick([0, 1, 1, 2, 10, 1000]));
}

/** Types any verb of the game or a plugin, so that one which no menu offers and no behaviour teaches is still tried. */
export function* typeAnyVerb(player: PlayerActions): Steps {
  const verb = player.any(player.population.verbs);
  const word = verb && player.any(wordsOf(verb));
  if (!verb || !word) return;
  const reach = reachOf(verb);
  const things = reach === 'carried' ? player.carried() : [...player.seen(), ...player.carried()];
  const thing = reach || (verb.parse && player.oneIn(2)) ? player.any(things) : undefined;
  const values = Object.values(verb.fields ?? {}).map((field) => wordForField(player, field));
  yield player.type(verb.name, [word, ...(thing ? [player.wordFor(thing)] : []), ...values].join(' '));
}
