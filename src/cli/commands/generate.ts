import { existsSync, readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { diskFiles } from '../../content/disk-files.ts';
import { engineSchemas, loadSchemas } from '../../content/load-schemas.ts';
import { typesFor } from '../../ecs/types-for.ts';
import { Failure } from '../../problems/failure.ts';
import { failureOf } from '../../problems/format-problem.ts';
import { Problems } from '../../problems/problems.ts';
import { addGameOptions, locateGame } from '../load-game.ts';
import { writeOutput } from '../output.ts';
import { settingsOf } from '../settings.ts';

const HELP = `
Only the schemas are read, so it works while the zones or the game's code are unfinished.

Example:
  tickwright generate --out src/generated.d.ts`;

export function addTo(program: Command): void {
  addGameOptions(program.command('generate'))
    .description("Write TypeScript types for the game's components, requests and events.")
    .option('--out <file>', 'where to write them, or - for standard output', 'generated.d.ts')
    .option('--check', 'write nothing, and fail if the file is out of date')
    .addHelpText('after', HELP)
    .action(({ out, check }: { out: string; check?: boolean }, command: Command) => {
      const { schemas: folder, limits } = locateGame(settingsOf(command));
      const problems = new Problems();
      const schemas = loadSchemas(folder, { files: diskFiles, limits, problems });
      if (problems.hasErrors) throw failureOf(problems);

      const types = typesFor(schemas, engineSchemas);
      if (!check) writeOutput(out, types);
      else if (!existsSync(out) || readFileSync(out, 'utf8').replaceAll('\r\n', '\n') !== types) {
        throw new Failure(`${out} is out of date. Run "tickwright generate".`);
      }
    });
}
