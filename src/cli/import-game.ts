import { relative, resolve } from 'node:path';
import { readText, type Sources } from '../content/files/sources.ts';
import type { GameDefinition } from '../game/definition/plugin.ts';
import type { Place } from '../problems/problems.ts';
import { isGamesOwn, runModules } from './game-modules.ts';

/** The end of a stack frame, or of a syntax error's message. */
const PLACE = /(?:^\s*(?:at (?:async )?)?|\()(?:file:\/\/)?((?:[A-Z]:)?[/\\].*):(\d+):\d+\)?$/gm;

/** Runs a game's module, TypeScript or not, with no build step. It gives nothing once it has reported why. */
export async function importGame(
  file: string,
  sources: Sources,
  noteFile: (path: string) => void = () => {},
  expected = { what: 'game', example: 'export default defineGame({ … });' },
): Promise<GameDefinition | undefined> {
  const filename = resolve(file);
  noteFile(filename);
  const source = readText(sources, file);
  if (source === undefined) return undefined;
  const [{ createJiti }, tickwright, plugins] = await Promise.all([
    import('jiti'),
    import('../index.ts'),
    import('../plugins/index.ts'),
  ]);
  // Whatever is installed beside the game, it must be handed the engine that is running it.
  const jiti = createJiti(filename, {
    virtualModules: { tickwright, 'tickwright/plugins': plugins },
    fsCache: false,
    moduleCache: true,
  });
  try {
    const exports = await runModules(jiti, filename, source, noteFile);
    const definition = (exports as { default?: unknown }).default;
    if (typeof definition === 'object' && definition !== null && Object.hasOwn(exports as object, 'default'))
      return definition;
    sources.problems.error({
      at: { file, line: 1 },
      what: `This file has no ${expected.what} as its default export.`,
      fix: `End it with: ${expected.example}`,
    });
  } catch (error) {
    const what = String(error instanceof Error ? error.message : error).split('\n')[0];
    sources.problems.error({ at: placeOf(error) ?? { file, line: 1 }, what: what.trim() });
  }
  return undefined;
}

/** The innermost place in the game's own files. */
function placeOf(error: unknown): Place | undefined {
  const places = error instanceof Error ? [...`${error.message}\n${error.stack}`.matchAll(PLACE)] : [];
  const own = places.find(([, path]) => isGamesOwn(path));
  return own && { file: relative('.', own[1]), line: Number(own[2]) };
}
