import { z } from 'zod';
import { type Report, readYaml } from '../ecs/schemas/read-yaml.ts';
import { beside, readYamlText, type Sources } from './files/sources.ts';

export interface Rewording {
  readonly key: string;
  readonly text: string;
  /** Reports an error where it is written. */
  report(what: string, fix?: string): void;
}

/** Every shipped sentence together is a tenth of this. */
const LARGEST_WORDS_BYTES = 256 * 1024;

const shape = z.record(z.string(), z.unknown(), 'each line must be a key, a colon and a sentence');

/** A game's own words are beside its folder of zones. */
function wordsFileOf(zones: string): string {
  return beside(`${zones}/.`, '../words.yaml');
}

function rewordingsIn(written: Record<string, unknown>, report: Report): Rewording[] {
  return Object.entries(written).flatMap(([key, text]) => {
    // A block of YAML ends in a line break, which is no part of the sentence.
    if (typeof text === 'string')
      return { key, text: text.replace(/\n$/, ''), report: (what, fix) => report([key], what, fix) };
    const fix = 'Write the whole key, then the sentence in quotes: core.things.youGet: "You grab {thing}."';
    report([key], `"${key}" must be a sentence.`, fix);
    return [];
  });
}

/** Gives none for a game with no such file. Keys and placeholders are checked later, against the game's code. */
export function readWords(zones: string, sources: Sources): Rewording[] {
  const path = wordsFileOf(zones);
  if (sources.files.size(path) === undefined) return [];
  const text = readYamlText(sources, path, LARGEST_WORDS_BYTES);
  const read = text === undefined ? undefined : readYaml({ path, text }, shape, [], sources.problems);
  return read ? rewordingsIn(read.written, read.report) : [];
}
