import { createRequire, type LoadHook } from 'node:module';
import { pathToFileURL } from 'node:url';

const TYPESCRIPT = /\.[cm]?tsx?$/;
/** `import.meta.resolve` is missing in the thread where loaders run. */
const JITI = pathToFileURL(createRequire(import.meta.url).resolve('jiti')).href;

/** Hands TypeScript files to jiti. `jiti/register` takes CommonJS packages too, which Node then cannot link. */
export const load: LoadHook = (url, context, nextLoad) => {
  if (!TYPESCRIPT.test(new URL(url).pathname)) return nextLoad(url, context);
  const source = `
    import { createJiti } from ${JSON.stringify(JITI)};
    export default await createJiti(import.meta.url).import(import.meta.url);`;
  return { format: 'module', source, shortCircuit: true };
};
