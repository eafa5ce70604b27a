import { z } from 'zod';
import type { Files } from '../content/files/files.ts';
import { readText } from '../content/files/sources.ts';
import { readYaml } from '../ecs/schemas/read-yaml.ts';
import { defaultLimits } from '../problems/limits.ts';
import { didYouMean, type Problems, quoted } from '../problems/problems.ts';
import { readers } from './setting-table.ts';

const FILE_NAME = /^tickwright\.ya?ml$/i;
const LARGEST_FILE_BYTES = 64 * 1024;
const GROUPS = ['limits', 'rules'];

/** One setting as somebody wrote it. */
export interface Written {
  readonly path: string;
  /** What they called it. */
  readonly label: string;
  readonly text: string;
  complain(what: string, fix?: string): void;
}

/** The settings in this folder's tickwright.yaml. */
export function writtenInFile(files: Files, problems: Problems): Written[] {
  const [path, second] = files.list('.').filter((name) => FILE_NAME.test(name));
  if (path === undefined) return [];
  if (second) problems.error({ at: { file: second, line: 1 }, what: `${path} is here too. Keep only one.` });
  const text = readText(
    { files, problems, limits: { ...defaultLimits, fileBytes: LARGEST_FILE_BYTES } },
    path,
  );
  const yaml =
    text !== undefined && readYaml({ path, text }, z.record(z.string(), z.unknown()), [], problems);
  if (!yaml) return [];

  return entriesOf(yaml.written).flatMap(([steps, value]): Written[] => {
    const label = steps.join('.');
    const complain = (what: string, fix?: string): void => yaml.report(steps, what, fix);
    if (GROUPS.includes(label)) complain(`${quoted(label)} holds settings, each indented on its own line.`);
    else if (!readers.has(label)) complain(`${quoted(label)} is not a setting.`, suggestionFor(label));
    else if (typeof value === 'object') complain(`${quoted(label)} needs one value.`);
    else return [{ path: label, label, text: String(value), complain }];
    return [];
  });
}

function entriesOf(top: Record<string, unknown>): [steps: string[], value: unknown][] {
  return Object.entries(top).flatMap(([key, value]): [string[], unknown][] =>
    GROUPS.includes(key) && typeof value === 'object'
      ? Object.entries(value ?? {}).map(([inner, each]) => [[key, inner], each])
      : [[[key], value]],
  );
}

/** A right name at the wrong depth is as likely as a misspelt one. */
function suggestionFor(path: string): string | undefined {
  const known = [...readers.keys(), ...GROUPS];
  const lastOf = (each: string): string => each.slice(each.indexOf('.') + 1);
  const misplaced = known.find((each) => lastOf(each) === lastOf(path));
  return misplaced ? `Did you mean "${misplaced}"?` : didYouMean(path, known);
}
