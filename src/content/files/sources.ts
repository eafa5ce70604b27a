import { posix, win32 } from 'node:path';
import type { Limits } from '../../problems/limits.ts';
import { type Place, type Problems, quoted } from '../../problems/problems.ts';
import type { Files } from './files.ts';

/** What every reader needs. */
export interface Sources {
  readonly files: Files;
  readonly limits: Limits;
  readonly problems: Problems;
}

/** The paths of one kind of file in a folder, by name, without the hidden ones that editors leave. */
export function pathsIn(files: Files, folder: string, extension: RegExp): string[] {
  return files
    .list(folder)
    .filter((name) => extension.test(name) && !/^[.#~]/.test(name))
    .sort()
    .map((name) => posix.join(folder, name));
}

/** The path of a file that another names. Either may be written with backslashes, as on Windows. */
export function beside(file: string, name: string): string {
  return win32.join(win32.dirname(file), name).replaceAll('\\', '/');
}

/** `at` is where the file was asked for. It gives nothing once it has reported why. */
export function readBytes(sources: Sources, path: string, at: Place): Uint8Array | undefined {
  const { files, limits, problems } = sources;
  const size = files.size(path);
  if (size === undefined) {
    const fix = problems.suggest(posix.basename(path), () => files.list(posix.dirname(path)));
    problems.error({ at, what: `There is no file ${quoted(path)}.`, fix });
  } else if (size > limits.fileBytes) {
    problems.error({
      at,
      what: `${path} has ${size} bytes, over the limit of ${limits.fileBytes} (fileBytes).`,
    });
  } else {
    try {
      return files.read(path);
    } catch (error) {
      problems.error({ at, what: `${path} cannot be read: ${(error as Error).message}.` });
    }
  }
  return undefined;
}

/** A file's text with no byte-order mark, `\n` for line ends, and accents composed so that they compare equal. */
export function readText(
  sources: Sources,
  path: string,
  at: Place = { file: path, line: 1 },
): string | undefined {
  const bytes = readBytes(sources, path, at);
  if (!bytes) return undefined;
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
  const spoilt = text.search(/[\0\uFFFD]/);
  if (spoilt < 0) return text.normalize();
  sources.problems.error({
    at: { file: path, line: lineAt(text, spoilt) },
    what: 'This file is not UTF-8 text.',
    fix: 'Save it with the encoding UTF-8.',
  });
  return undefined;
}

/** As `readText`, with a lower limit, since YAML takes far more memory and time a byte than a zone does. */
export function readYamlText(
  sources: Sources,
  path: string,
  mostBytes: number,
  subject = 'This file',
): string | undefined {
  if ((sources.files.size(path) ?? 0) <= mostBytes) return readText(sources, path);
  sources.problems.error({
    at: { file: path, line: 1 },
    what: `${subject} is limited to ${mostBytes} bytes.`,
  });
  return undefined;
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', end + 1)) line++;
  return line;
}
