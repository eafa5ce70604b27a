import { existsSync, readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { checkContentParts } from '../../content/extension/content-shapes.ts';
import { diskFiles } from '../../content/files/disk-files.ts';
import { loadSchemas, shippedSchemas } from '../../content/schemas/load-schemas.ts';
import { typesFor } from '../../ecs/schemas/types-for.ts';
import { standardPlugins } from '../../plugins/index.ts';
import { Failure } from '../../problems/failure.ts';
import { failureOf } from '../../problems/format-problem.ts';
import { Problems } from '../../problems/problems.ts';
import { pluginsOfGame } from '../game-plugins.ts';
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
    .option('--out <file>', 'where to write them, or - for standard output', 'generated.d.ts')
    .option('--check', 'write nothing, and fail if the file is out of date')
    .addHelpText('after', HELP)
    .action(async ({ out, check }: { out: string; check?: boolean }, command: Command) => {
      const source = locateGame(settingsOf(command));
      const choice = await pluginsOfGame(source);
      const problems = new Problems();
      if (!checkContentParts(choice.plugins, problems)) throw failureOf(problems);
      const schemas = loadSchemas(
        source.schemas,
        { files: diskFiles, limits: source.limits, problems },
        choice,
      );
      if (problems.hasErrors) throw failureOf(problems);

      const types = typesFor(schemas, shippedSchemas(standardPlugins, problems));
      if (!check) writeOutput(out, types);
      else if (!existsSync(out) || readFileSync(out, 'utf8').replaceAll('\r\n', '\n') !== types) {
        throw new Failure(`${out} is out of date. Run "tickwright generate".`);
      }
    });
}
