import type { Content } from '../../content/content.ts';
import type { Rewording } from '../../content/read-words.ts';
import { LONGEST_TEXT } from '../../problems/limits.ts';
import { didYouMean, type Problems, quoted } from '../../problems/problems.ts';
import { coreSentences } from '../../world/text/core-sentences.ts';
import { isLanguageTag, LANGUAGE_KEY, languageOf } from '../../world/text/language.ts';
import type { Keyed, Words } from '../../world/text/sentences.ts';
import { parseTemplate, placeholdersIn } from '../../world/text/template.ts';
import type { Plugin } from './plugin.ts';

/** Anything in braces, so that a misspelling such as `{the thing}` is reported and not shown to players. */
const BRACED = /\{([^{}]*)\}/g;

/** The core's sentences, then those of these plugins. */
export function sentencesOf(plugins: readonly Plugin[]): Keyed[] {
  return [...coreSentences, ...plugins.flatMap(({ sentences = {} }) => Object.values(sentences))];
}

/** Of several rewordings of one key the last wins: the plugins' in order, the game's code, then its file. */
export function rewordingsOf(content: Content, plugins: readonly Plugin[]): Map<string, string> {
  const inCode = plugins.flatMap(({ rewordings = {} }) => Object.entries(rewordings));
  const inFile = content.words.map(({ key, text }) => [key, text] as const);
  return new Map([...inCode.filter(([, text]) => text !== undefined), ...inFile]);
}

export function bindWords(content: Content, plugins: readonly Plugin[]): Words {
  const texts = rewordingsOf(content, plugins);
  return {
    language: languageOf(texts.get(LANGUAGE_KEY)),
    rewordings: new Map([...texts].map(([key, text]) => [key, parseTemplate(text)])),
  };
}

function checkPlaceholders({ key, text, report }: Rewording, usual: string): void {
  const offered = [...new Set(placeholdersIn(parseTemplate(usual)))];
  const list =
    offered.length > 0 ? `It has ${offered.map((name) => `{${name}}`).join(', ')}.` : 'It has none.';
  for (const [braced, name] of text.matchAll(BRACED)) {
    if (offered.includes(placeholdersIn(parseTemplate(braced))[0])) continue;
    report(
      `There is no placeholder of the sentence "${key}" called ${quoted(name)}.`,
      didYouMean(name, offered) ?? list,
    );
  }
  if (/[{}]/.test(text.replace(BRACED, '')))
    report(`The sentence "${key}" has a brace with no partner.`, list);
}

export function checkRewordings(
  rewordings: readonly Rewording[],
  sentences: readonly Keyed[],
  problems: Problems,
): void {
  const usual = new Map(sentences.map(({ key, template }) => [key, template]));
  for (const rewording of rewordings) {
    const { key, text, report } = rewording;
    const template = usual.get(key);
    if (key === LANGUAGE_KEY) {
      if (!isLanguageTag(text))
        report(`${quoted(text)} is not a language's code.`, 'Write one such as en, fr or pt-BR.');
    } else if (template === undefined) {
      report(
        `There is no sentence called ${quoted(key)}.`,
        problems.suggest(key, () => [LANGUAGE_KEY, ...usual.keys()]) ?? '"tickwright words" lists every key.',
      );
    } else if (text.length > LONGEST_TEXT) {
      report(`The sentence "${key}" is longer than ${LONGEST_TEXT} characters.`);
    } else {
      checkPlaceholders(rewording, template);
    }
  }
}
