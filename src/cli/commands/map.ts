import type { Command } from 'commander';
import { diskFiles } from '../../content/files/disk-files.ts';
import { loadContent } from '../../content/load.ts';
import { failureOf } from '../../problems/format-problem.ts';
import { didYouMean } from '../../problems/problems.ts';
import { pluginsOfGame } from '../game-plugins.ts';
import { addGameOptions, locateGame } from '../load-game.ts';
import { drawWorld } from '../map/draw-world.ts';
import { writeOutput } from '../output.ts';
import { settingsOf } from '../settings.ts';

const HELP = `
Examples:
  tickwright map --out world.svg
  tickwright map --only VILLAGE CAVES > south.svg`;

export function addTo(program: Command): void {
  addGameOptions(program.command('map'))
    .description("Draw the world's locations and exits as SVG.")
    .option('--out <file>', 'where to write it (default: standard output, or world.svg from a terminal)')
    .option('--only <zones...>', 'the refs of the zones to draw (default: all)')
    .addHelpText('after', HELP)
    .action(async ({ out, only }: { out?: string; only?: string[] }, command: Command) => {
      const source = locateGame(settingsOf(command));
      const { content, problems } = loadContent({
        ...source,
        files: diskFiles,
        ...(await pluginsOfGame(source)),
      });
      if (!content) throw failureOf(problems);

      const zones = content.zones.filter(({ disabled }) => !disabled);
      const known = zones.map(({ ref }) => ref);
      const wanted = only?.map((ref) => ref.toUpperCase()) ?? known;
      for (const ref of wanted.filter((each) => !known.includes(each))) {
        command.error(`error: no enabled zone is called "${ref}". ${didYouMean(ref, known) ?? ''}`);
      }
      const picture = drawWorld(
        content,
        zones.filter(({ ref }) => wanted.includes(ref)),
      );
      writeOutput(out ?? (process.stdout.isTTY ? 'world.svg' : '-'), picture);
    });
}
