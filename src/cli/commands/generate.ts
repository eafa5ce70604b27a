import { join } from 'node:path';
import type { Command } from 'commander';
import { Failure } from '../../problems/failure.ts';
import { failureOf } from '../../problems/format-problem.ts';
import { Problems } from '../../problems/problems.ts';
import { csharpTypesFor } from '../csharp/csharp-types.ts';
import { pluginsOfGame } from '../game-plugins.ts';
import { holdsTypes, TYPES_FILE, typesOfGame } from '../game-types.ts';
import { addGameOptions, locateGame } from '../load-game.ts';
import { writeOutput } from '../output.ts';
import { settingsOf } from '../settings.ts';

const HELP = `
It reads the schemas and the game's list of plugins, and works while the zones or the game's code are unfinished.

Examples:
  tickwright generate --out src/generated.d.ts
  tickwright generate --csharp ../client/Assets/Generated`;

const CSHARP_FILE = 'GameTypes.g.cs';

interface Options {
  readonly out: string;
  readonly csharp?: string;
  readonly check?: boolean;
}

export function addTo(program: Command): void {
  addGameOptions(program.command('generate'))
    .description(
      'Write TypeScript or C# types for the components, requests and events of the game and its plugins.',
    )
    .option('--out <file>', 'where to write them, or - for standard output', TYPES_FILE)
    .option('--csharp <dir>', `write ${CSHARP_FILE} there for a C# client, and TypeScript only with --out`)
    .option('--check', 'write nothing, and fail if the file is out of date')
    .addHelpText('after', HELP)
    .action(async ({ out, csharp, check }: Options, command: Command) => {
      const source = locateGame(settingsOf(command));
      const choice = await pluginsOfGame(source);
      function generate(file: string, flags = '', write?: typeof csharpTypesFor): void {
        const problems = new Problems();
        const types = typesOfGame(source, choice, problems, write);
        if (types === undefined) throw failureOf(problems);
        if (!check) writeOutput(file, types);
        else if (!holdsTypes(file, types))
          throw new Failure(`${file} is out of date. Run "tickwright generate${flags}".`);
      }

      if (csharp === undefined || command.getOptionValueSource('out') !== 'default') generate(out);
      if (csharp !== undefined) generate(join(csharp, CSHARP_FILE), ` --csharp ${csharp}`, csharpTypesFor);
    });
}
