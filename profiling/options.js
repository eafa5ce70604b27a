import { Command } from 'commander';
import { argument } from '../dist/cli/argument.js';
import { milliseconds, whole } from '../dist/cli/setting-values.js';

export const aTime = argument(milliseconds(1));
export const aCount = argument(whole(1));

/** Wrong usage exits with 2, as it does in the product. */
export function script(name, description) {
  return new Command(name)
    .description(description)
    .exitOverride((error) => process.exit(error.exitCode === 0 ? 0 : 2));
}
