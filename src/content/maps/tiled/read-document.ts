import { XMLValidator } from 'fast-xml-parser';
import type { z } from 'zod';
import type { Place } from '../../../problems/problems.ts';
import { lineAt, readText, type Sources } from '../../files/sources.ts';
import { fromXml } from './from-xml.ts';

const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|\{(?=\s*")|\n/g;

/** One of Tiled's files, in either of its formats. `kind` names it in messages. */
export function readDocument<Written>(
  sources: Sources,
  file: string,
  asked: Place,
  kind: string,
  shape: z.ZodType<Written>,
): Written | undefined {
  const text = readText(sources, file, asked);
  if (text === undefined) return undefined;
  const refuse = (line: number, why: string): undefined => {
    sources.problems.error({
      at: { file, line },
      what: `This is not a Tiled ${kind}: ${why.slice(0, 200).replace(/\.$/, '')}.`,
    });
    return undefined;
  };

  const isXml = /\.(tmx|tsx|tx|xml)$/i.test(file);
  try {
    const validity = isXml ? XMLValidator.validate(text.trimStart()) : true;
    if (validity !== true) return refuse(validity.err.line ?? 1, validity.err.msg);
    const document = isXml ? fromXml(text) : fromJson(text);
    const result = shape.safeParse(document);
    if (result.success) return result.data;
    const [{ path, message }] = result.error.issues;
    return refuse(
      lineAlong(document, path),
      `${path.join('.') || 'the file'}: ${message.replace('Invalid input: ', '')}`,
    );
  } catch (error) {
    const { message } = error as Error;
    return refuse(lineAt(text, Number(/position (\d+)/.exec(message)?.[1] ?? 0)), message);
  }
}

/** `JSON.parse` keeps no places, so each object is first given its line as a property. */
function fromJson(text: string): unknown {
  let line = 1;
  const numbered = text.replace(JSON_TOKEN, (token) => {
    if (token === '\n') line++;
    return token === '{' ? `{"line":${line},` : token;
  });
  try {
    return JSON.parse(numbered);
  } catch {
    // Fails again, with the position in the file as it was written.
    return JSON.parse(text);
  }
}

function lineAlong(document: unknown, path: readonly PropertyKey[]): number {
  let line = 1;
  let part = document as Record<PropertyKey, unknown> | undefined;
  for (const step of path) {
    if (typeof part?.line === 'number') line = part.line;
    part = part?.[step] as typeof part;
  }
  return line;
}
