import {
  type Document,
  type ErrorCode,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type YAMLError,
} from 'yaml';
import type { z } from 'zod';
import { didYouMean, type Place, type Problems, quoted } from '../../problems/problems.ts';

export interface SourceFile {
  readonly path: string;
  readonly text: string;
}

type Path = readonly PropertyKey[];

/** Reports an error at the line of the key that a path leads to. */
export type Report = (path: Path, what: string, fix?: string) => void;

const PLAINER_WORDS: Partial<Record<ErrorCode, string>> = {
  MULTIPLE_DOCS: 'A file holds one document',
  NON_STRING_KEY: 'A name must be plain text',
};

/** Parses a file and checks its shape. It gives nothing if either fails. */
export function readYaml<Written>(
  { path: file, text }: SourceFile,
  shape: z.ZodType<Written>,
  knownKeys: readonly string[],
  problems: Problems,
): { written: Written; report: Report } | undefined {
  const lineCounter = new LineCounter();
  const placeOf = (offset: number): Place => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line: Math.max(line, 1), column: col };
  };

  let document: Document;
  let value: unknown;
  try {
    // Without `stringKeys`, keys nested in keys take for ever to turn into text.
    document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: 'error', stringKeys: true });
    // One slip in YAML sets off a run of errors, of which only the first helps.
    if (document.errors.length > 0) throw document.errors[0];
    value = document.toJS();
  } catch (error) {
    const { pos = [0], code, message } = error as YAMLError;
    const why = PLAINER_WORDS[code] ?? message;
    // Text that is pasted from a web page has these, and they look like spaces.
    const hard = text.indexOf('\u00a0');
    const fix = hard < 0 ? undefined : `Line ${placeOf(hard).line} has a no-break space. Type a plain one.`;
    problems.error({ at: placeOf(pos[0]), what: `This is not valid YAML. ${why}.`, fix });
    return undefined;
  }

  const report: Report = (path, what, fix) =>
    problems.error({ at: placeOf(offsetOf(document, path)), what, fix });
  const result = shape.safeParse(value ?? {}, { reportInput: true });
  if (result.success) return { written: result.data, report };
  for (const issue of result.error.issues) explain(issue, knownKeys, report);
  return undefined;
}

function explain(issue: z.core.$ZodIssue, knownKeys: readonly string[], report: Report): void {
  const { path } = issue;
  const subject = path.length > 0 ? quoted(path.join('.')) : 'The file';
  if (issue.code === 'invalid_union' && path.at(-1) === 'of') {
    for (const inner of issue.errors[formOfContents(issue.input)])
      explain({ ...inner, path: [...path, ...inner.path] }, knownKeys, report);
  } else if (issue.code === 'unrecognized_keys') {
    for (const key of issue.keys) {
      const others = knownKeys.filter((known) => known !== key);
      report([...path, key], `${quoted(key)} is not a setting here.`, didYouMean(key, others));
    }
  } else if (issue.input === undefined) {
    report(path, `${subject} is missing.`);
  } else if (issue.code === 'invalid_value') {
    const values = issue.values.map(String);
    const given = typeof issue.input === 'object' ? 'that' : quoted(String(issue.input));
    // Any short word is near one of the number types, and "int" does not mean "i8".
    const words = values.filter((value) => /\d/.test(value) === /\d/.test(given));
    const fix = didYouMean(given.replaceAll('"', ''), words) ?? `It may be ${values.join(', ')}.`;
    report(path, `${subject} cannot be ${given}.`, fix);
  } else if (
    issue.code === 'invalid_type' &&
    (path.at(-2) === 'of' || (path.length === 2 && path[0] === 'fields')) &&
    issue.expected === 'object'
  ) {
    report(path, `${subject} needs its settings.`, `Write it as "${String(path.at(-1))}: { type: u8 }".`);
  } else {
    const { message } = issue.code === 'invalid_key' ? issue.issues[0] : issue;
    report(path, `${subject} is wrong: ${message.replace('Invalid input: ', '')}.`);
  }
}

/** Which form a field's `of` was meant to have: 0 for a type, 1 for an item's settings, 2 for a record's fields. */
function formOfContents(written: unknown): number {
  if (typeof written !== 'object' || written === null) return 0;
  return 'type' in written && typeof written.type === 'string' ? 1 : 2;
}

/** Where a path ends, or where the last part of it that exists does. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node) && node.items.find(({ key }) => isScalar(key) && String(key.value) === step);
    const named = pair ? pair.key : isSeq(node) ? node.items[Number(step)] : undefined;
    if (!isNode(named)) break;
    offset = named.range?.[0] ?? offset;
    node = pair ? pair.value : named;
  }
  return offset;
}
