import { InvalidArgumentError } from 'commander';
import { BadValue, type Reader } from './setting-values.ts';

/** Lets a command's own flag be read as a setting would be. */
export function argument<Value>(read: Reader<Value>): Reader<Value> {
  return (written) => {
    try {
      return read(written);
    } catch (error) {
      throw error instanceof BadValue ? new InvalidArgumentError(error.message) : error;
    }
  };
}
