import type { Place, Problems } from '../../problems/problems.ts';
import { ownerOf } from './name-claims.ts';

/** One entry of a plugin's part, such as one of its zone fields. */
export interface PluginEntry<Part> {
  readonly plugin: string;
  readonly name: string;
  readonly part: Part;
}

/** Runs a plugin's code. If that throws, the error is reported under the plugin's name, and it gives nothing. */
export function callPlugin<Result>(
  { plugin, name }: Pick<PluginEntry<unknown>, 'plugin' | 'name'>,
  at: Place,
  problems: Problems,
  call: () => Result,
): Result | undefined {
  try {
    return call();
  } catch (error) {
    const cause =
      error instanceof Error ? error.message : typeof error === 'string' ? error : 'it threw no Error';
    problems.error({
      at,
      what: `The code of ${ownerOf(plugin)} failed in ${name}: ${cause.split('\n')[0].replace(/\.$/, '')}.`,
    });
    return undefined;
  }
}

/** Refuses the result of an `async` function, since loading does not wait. */
export function notAsync<Result>(result: Result): Result {
  if (!(result instanceof Promise)) return result;
  // A rejection that nobody handles would end the process.
  result.catch(() => {});
  throw new Error('it must not be async');
}

/** Refuses a value that would not come back from the store as it went in. */
export function storable<Value>(value: Value): Value {
  if (value === undefined || isJson(notAsync(value))) return value;
  throw new Error('a value must be plain JSON');
}

function isJson(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return true;
  if (Array.isArray(value)) return value.every(isJson);
  if (typeof value !== 'object' || Object.getPrototypeOf(value) !== Object.prototype) return false;
  return Object.values(value).every((each) => each === undefined || isJson(each));
}
