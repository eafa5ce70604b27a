import type { Command } from 'commander';
import { Failure } from '../../problems/failure.ts';
import { failureOf } from '../../problems/format-problem.ts';
import { Problems } from '../../problems/problems.ts';
import { pluginsOfGame } from '../game-plugins.ts';
import { holdsTypes, TYPES_FILE, typesOfGame } from '../game-types.ts';
import { addGameOptions, locateGame } from '../load-game.ts';
import { writeOutput } from '../output.ts';
import { settingsOf } from '../settings.ts';

const HELP = `
It reads the schemas and the game's list of plugins, and works while the zones or the game's code are unfinished.

Example:
  tickwright generate --out src/generated.d.ts`;

export function addTo(program: Command): void {
  addGameOptions(program.command('generate'))
    .description(
      'Write TypeScript types for the components, requests and events of the game and its plugins.',
    )
    .option('--out <file>', 'where to write them, or - for standard output', TYPES_FILE)
    .option('--check', 'write nothing, and fail if the file is out of date')
    .addHelpText('after', HELP)
    .action(async ({ out, check }: { out: string; check?: boolean }, command: Command) => {
      const source = locateGame(settingsOf(command));
      const problems = new Problems();
      const types = typesOfGame(source, await pluginsOfGame(source), problems);
      if (types === undefined) throw failureOf(problems);
      if (!check) writeOutput(out, types);
      else if (!holdsTypes(out, types))
        throw new Failure(`${out} is out of date. Run "tickwright generate".`);
    });
}
