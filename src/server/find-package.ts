import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/**
 * The URL of a package that may not be installed: the game's copy, or else ours. A plain `import` would miss the
 * game's when Tickwright is linked or installed globally.
 */
export async function findPackage(name: string, gameFolder = '.'): Promise<string | undefined> {
  const { createJiti } = await import('jiti');
  const jiti = createJiti(import.meta.url, { fsCache: false });
  const from = (parentURL: string): string | undefined => jiti.esmResolve(name, { try: true, parentURL });
  return from(pathToFileURL(resolve(gameFolder, 'package.json')).href) ?? from(import.meta.url);
}
