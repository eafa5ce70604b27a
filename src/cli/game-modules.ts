import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isAbsolute, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Jiti, ModuleCache } from 'jiti';

const ENGINE_FOLDER = fileURLToPath(new URL('..', import.meta.url));
const JAVASCRIPT = /\.[cm]?js$/;
const MODULE_SYNTAX = /^\s*(?:import|export)\b/m;
const { cache: requireCache } = createRequire(import.meta.url);

export function isGamesOwn(path: string): boolean {
  return isAbsolute(path) && !resolve(path).startsWith(ENGINE_FOLDER) && !path.includes('node_modules');
}

/**
 * Runs a game's module and all of the game's own files that it imports, and leaves none in Node's caches, so that the
 * next call runs them afresh. Packages are loaded once. `noteFile` is told of each imported file, even if one throws.
 */
export async function runModules(
  jiti: Jiti,
  filename: string,
  source: string,
  noteFile: (path: string) => void,
): Promise<unknown> {
  const run = (path: string, text: string, async: boolean): unknown =>
    jiti.evalModule(text, { filename: path, async, forceTranspile: true, cache });
  // jiti would leave JavaScript to Node's own `import`, which never reads a file twice.
  const whenAskedFor = (path: string): object => ({
    get exports() {
      const text = readFileSync(path, 'utf8');
      return run(path, text, MODULE_SYNTAX.test(text));
    },
  });
  const cache: ModuleCache = new Proxy({} as ModuleCache, {
    get(modules, path: string) {
      if (modules[path] || !isGamesOwn(path)) return modules[path];
      noteFile(resolve(path));
      return JAVASCRIPT.test(path) ? whenAskedFor(path) : undefined;
    },
  });

  const cachedBefore = new Set(Object.keys(requireCache));
  try {
    return await run(filename, source, true);
  } finally {
    for (const path of Object.keys(requireCache).filter(
      (each) => !cachedBefore.has(each) && isGamesOwn(each),
    )) {
      noteFile(resolve(path));
      delete requireCache[path];
    }
  }
}
