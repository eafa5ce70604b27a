import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { pluginsOf } from '../../game/definition/plugin.ts';
import { rewordingsOf, sentencesOf } from '../../game/definition/words.ts';
import { Failure } from '../../problems/failure.ts';
import { outsideSentences } from '../../server/all-sentences.ts';
import { LANGUAGE_KEY } from '../../world/text/language.ts';
import { addGameOptions, loadGame, locateGame } from '../load-game.ts';
import { writeOutput } from '../output.ts';
import { settingsOf } from '../settings.ts';

const HELP = `
A sentence that the game already rewords is written in the game's words.

Examples:
  tickwright words --out words.yaml
  tickwright words | grep doors`;

const HEADING = `# This game's own words. Change any sentence, and keep it in quotes. One that is left out stays as it was.
# {name} is a value, {Name} is the same with a capital, and [one|other] agrees in number with the value before it.
`;

function groupOf(key: string): string {
  return key.split('.', key.startsWith('core.') ? 2 : 1).join('.');
}

export function addTo(program: Command): void {
  addGameOptions(program.command('words'))
    .description('Write every sentence with its key, as a words.yaml to reword or translate.')
    .option('--out <file>', 'a new file to write, or - for standard output', '-')
    .addHelpText('after', HELP)
    .action(async ({ out }: { out: string }, command: Command) => {
      if (out !== '-' && existsSync(out))
        throw new Failure(`${out} exists already. Give --out another name.`);
      const { content, definition } = await loadGame(locateGame(settingsOf(command)));
      const plugins = pluginsOf(content, definition);
      const own = rewordingsOf(content, plugins);
      const all = [{ key: LANGUAGE_KEY, template: 'en' }, ...sentencesOf(plugins), ...outsideSentences];
      // A JSON string is a YAML string too.
      const lines = all.map(({ key, template }, index) => {
        const gap = index > 0 && groupOf(key) === groupOf(all[index - 1].key) ? '' : '\n';
        return `${gap}${key}: ${JSON.stringify(own.get(key) ?? template)}\n`;
      });
      writeOutput(out, HEADING + lines.join(''));
    });
}
