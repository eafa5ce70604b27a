import { createRequire } from 'node:module';
import { Failure } from './failure.ts';

/** Loads a dependency whose native code npm installs as an optional package, and so may have left out. */
export function loadNativePackage<Exports>(name: string, purpose: string): Exports {
  try {
    return createRequire(import.meta.url)(name);
  } catch (error) {
    const [cause] = (error as Error).message.split('\n');
    throw new Failure(
      `Tickwright needs ${name} ${purpose}, but its native code for ${process.platform} on ${process.arch} does not load.
npm counts that code as optional. Run "npm install --include=optional" on this machine.
The cause: ${cause}`,
      { cause: error },
    );
  }
}
