import type { Content } from '../../../content/content.ts';
import type { Random } from '../../../ecs/random.ts';
import { type Plugin, pluginsOf } from '../../../game/definition/plugin.ts';
import type { Behaviour } from '../../../game/definition/simulated-player.ts';
import { foldName } from '../../../protocol/names.ts';
import { npcWordsOf } from '../../../server/accounts/new-names.ts';
import type { LoadedGame } from '../../../server/read-content.ts';

const NAMES = ['Ada', 'Bram', 'Cleo', 'Dov', 'Eve', 'Finn', 'Gil', 'Hana'];

/** The server refuses a name that one of the game's own characters has. */
export function namesFor(count: number, content: Content): string[] {
  const names: string[] = [];
  for (let index = 0; names.length < count; index++) {
    const round = Math.floor(index / NAMES.length);
    const name = `${NAMES[index % NAMES.length]}${round === 0 ? '' : round + 1}`;
    if (!npcWordsOf(content).has(foldName(name))) names.push(name);
  }
  return names;
}

/** What all simulated players share: the random numbers, the game's content and behaviours, and the counts. */
export class Population {
  actions = 0;
  readonly succeeded = new Map<string, number>();
  /** What one player has prompted another to play, by the other's id. */
  readonly prompts = new Map<number, Behaviour['play']>();
  readonly content: Content;
  readonly pluginBehaviours: readonly Behaviour[];
  readonly verbs: NonNullable<Plugin['verbs']>;

  constructor(
    { content, definition }: LoadedGame,
    readonly names: readonly string[],
    readonly random: Random,
  ) {
    this.content = content;
    const plugins = pluginsOf(content, definition);
    this.pluginBehaviours = plugins.flatMap(({ simulate = [] }) => simulate);
    this.verbs = plugins.flatMap(({ verbs = [] }) => verbs);
  }
}
