import type { Command } from 'commander';
import { terminalSafe } from '../../problems/format-problem.ts';
import { MOST_ROWS, USUAL_ROWS } from '../../server/admin/world/paging.ts';
import type { Answer, Asked, Edited, WorldRoutes } from '../../server/admin/world/types.ts';
import { argument } from '../argument.ts';
import { printAnswer } from '../output.ts';
import { whole } from '../setting-values.ts';
import { idOrRecord, thingId, tile, valuesFrom } from './arguments.ts';
import { askServer } from './ask-admin.ts';
import { describeCharacter, describeFound, describeThing } from './describe.ts';

type AddCommand = (usage: string, description: string, example: string) => Command;

const ID = ['<id>', "the thing's id", argument(thingId)] as const;
const AMOUNT = ['[amount]', 'how many', argument(whole(1))] as const;
const INTO = ['<into>', "a location's record, or the id of any holder", argument(idOrRecord)] as const;
const AT = ['--at <x,y>', 'the tile, on a map (default: its start, or its middle)', argument(tile)] as const;

/** The commands that show and edit things and characters. */
export function addWorldCommands(admin: Command, act: AddCommand): void {
  const ask = <Route extends keyof WorldRoutes>(route: Route, asked: Asked<Route>): Promise<Answer<Route>> =>
    askServer(admin, `/${route}`, asked);
  const show = <Shown>(answer: Shown, describe: (answer: Shown) => string[]): void =>
    printAnswer(admin, answer, describe(answer));
  const confirm = (edited: Edited): void => show(edited, ({ done }) => [terminalSafe(done)]);

  act(
    'character <name>',
    'Show a player, online or not, with their pack and vaults.',
    'character Ada',
  ).action(async (name) => show(await ask('players/character', { name }), describeCharacter));
  act('give <name> <ref>', 'Give a player new things, wherever they are.', 'give Ada COINS 50')
    .argument(...AMOUNT)
    .action(async (name, record, amount) => confirm(await ask('players/give', { name, record, amount })));
  act(
    'take <name>',
    "Take something from a player's pack or vaults, wherever they are.",
    'take Mallory COINS 50',
  )
    .argument('<thing>', "a record, or one thing's id", argument(idOrRecord))
    .argument(...AMOUNT)
    .option('--to <name>', 'send it to this player by parcel (default: destroy it)')
    .action(async (name, thing, amount, { to }) => {
      const what = typeof thing === 'number' ? { id: thing } : { record: thing };
      confirm(await ask('players/take', { name, ...what, amount, to }));
    });
  act(
    'find [text]',
    "Search this world's things by name, record or component.",
    'find sword --component Named',
  )
    .option('--record <ref>', 'only things of this record')
    .option('--component <name>', 'only things with this component')
    .option('--limit <n>', `how many to show (default: ${USUAL_ROWS})`, argument(whole(1, MOST_ROWS)))
    .option('--from <n>', 'where the last search left off', argument(whole(0)))
    .action(async (text, options) => show(await ask('world/search', { text, ...options }), describeFound));
  act('inspect', "Show one thing's components, hidden fields included.", 'inspect 1042')
    .argument(...ID)
    .action(async (id) => show(await ask('world/thing', { id }), describeThing));
  act('set', "Set a thing's values, and add the component if it lacks it.", 'set 1042 Health current=10')
    .argument(...ID)
    .argument('<component>')
    .argument('[values...]', 'each as FIELD=VALUE')
    .action(async (id, component: string, pairs) => {
      const { components } = await ask('world/summary', {});
      const info = components.find(({ name }) => name.toLowerCase() === component.toLowerCase());
      confirm(await ask('world/set', { id, component, values: valuesFrom(pairs, info) }));
    });
  act('unset', 'Take a component off a thing.', 'unset 1042 Stunned')
    .argument(...ID)
    .argument('<component>')
    .action(async (id, component) => confirm(await ask('world/unset', { id, component })));
  act('spawn <ref>', 'Make a new thing.', 'spawn COINS VILLAGE:GREEN 50 --at 12,7')
    .argument(...INTO)
    .argument(...AMOUNT)
    .option(...AT)
    .action(async (record, into, amount, { at }) =>
      confirm(await ask('world/spawn', { record, into, amount, ...at })),
    );
  act('move', 'Move a thing, a creature or a player.', 'move 1042 VILLAGE:GREEN --at 12,7')
    .argument(...ID)
    .argument(...INTO)
    .option(...AT)
    .action(async (id, into, { at }) => confirm(await ask('world/move', { id, into, ...at })));
  act('junk', 'Take a thing, and all that it holds, out of the world.', 'junk 1042')
    .argument(...ID)
    .action(async (id) => confirm(await ask('world/junk', { id })));
}
