import { checkName, checkObject, checkText } from '../../api/checks/arguments.ts';
import type { ActValues, VerbDefinition } from '../../verbs/verb-definition.ts';
import * as sentences from '../../world/text/sentences.ts';
import type { GameDefinition, Plugin } from './plugin.ts';

// Each part is checked against the content as the game is loaded, where a mistake can be reported with the others.

/** Gives one feature, for a game's list of `plugins`. */
export function definePlugin(plugin: Plugin): Plugin {
  checkObject('definePlugin', 'plugin', plugin);
  checkName('definePlugin', 'plugin.name', plugin.name);
  return plugin;
}

/** Gives one verb, for the `verbs` of a game or a plugin. */
export function defineVerb<Values = ActValues>(verb: VerbDefinition<Values>): VerbDefinition<Values> {
  checkObject('defineVerb', 'verb', verb);
  checkName('defineVerb', 'verb.name', verb.name);
  return verb;
}

/** Gives a function for each template. Its key is `prefix.name`, by which a game can reword it. */
export function defineSentences<const Templates extends Readonly<Record<string, string>>>(
  prefix: string,
  templates: Templates,
): { readonly [Name in keyof Templates]: sentences.Sentence<Templates[Name]> } {
  checkName('defineSentences', 'prefix', prefix);
  checkObject('defineSentences', 'templates', templates);
  for (const name in templates) checkText('defineSentences', `templates.${name}`, templates[name]);
  return sentences.defineSentences(prefix, templates);
}

/** Gives the default export of `game.ts`. Its parts are checked against the content as the game is loaded. */
export function defineGame(definition: GameDefinition): GameDefinition {
  checkObject('defineGame', 'definition', definition);
  return definition;
}
