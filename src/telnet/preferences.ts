import type { Words } from '../world/text/sentences.ts';
import { telnetSentences as say } from './sentences.ts';
import { charsetNamed } from './text/charsets.ts';
import { type Capabilities, NARROWEST, WIDEST } from './wire/capabilities.ts';

const widthHelp = (words: Words): string => say.widthHelp(words, { least: NARROWEST, most: WIDEST });

function chooseColour(capabilities: Capabilities, words: Words, value: string): string {
  if (value === 'on' || value === 'off') capabilities.chosen.hasColour = value === 'on';
  else if (value) return say.usage(words, { forms: say.colourHelp(words) });
  return capabilities.hasColour ? say.colourOn(words) : say.colourOff(words);
}

function chooseWidth(capabilities: Capabilities, words: Words, value: string): string {
  const columns = Number(value);
  if (value === 'auto') capabilities.chosen.width = undefined;
  else if (value === 'off') capabilities.chosen.width = Number.POSITIVE_INFINITY;
  else if (Number.isInteger(columns) && columns >= NARROWEST && columns <= WIDEST)
    capabilities.chosen.width = columns;
  else if (value) return say.usage(words, { forms: widthHelp(words) });
  const count = capabilities.width;
  return Number.isFinite(count) ? say.width(words, { count }) : say.noWidth(words);
}

function chooseCharset(capabilities: Capabilities, words: Words, value: string): string {
  const charset = charsetNamed(value);
  if (charset) capabilities.chosen.charset = charset;
  else if (value) return say.usage(words, { forms: say.charsetHelp(words) });
  return say.charset(words, { charset: capabilities.charset });
}

const COMMANDS = new Map([
  ['colour', chooseColour],
  ['color', chooseColour],
  ['width', chooseWidth],
  ['charset', chooseCharset],
]);

/** Carries out a command such as `colour off`, and gives its answer. Any other line gives undefined. */
export function choosePreference(capabilities: Capabilities, words: Words, line: string): string | undefined {
  const [word, value = '', ...more] = line.toLowerCase().split(/ +/);
  return more.length > 0 ? undefined : COMMANDS.get(word)?.(capabilities, words, value);
}

/** The commands that the world's own `help` does not know of. */
export function helpLines(words: Words): string[] {
  return [say.mapHelp, say.windowsHelp, say.colourHelp, widthHelp, say.charsetHelp].map((each) =>
    each(words),
  );
}
