import { zoneWordsOf } from '../actions/vocabulary.ts';
import type { PluginChoice } from '../content/content-parts.ts';
import { asPlugin, type GameDefinition } from '../game/plugins/plugin.ts';
import { standardPlugins } from '../plugins/index.ts';

/** What a game's files are read with: its plugins and then itself, and the standard ones that it does without. */
export function choosePlugins(game: GameDefinition = {}): PluginChoice {
  const { plugins: listed = standardPlugins } = game;
  const plugins = [...listed, asPlugin(game)];
  const leftOut = standardPlugins.filter((each) => !listed.includes(each));
  return { plugins, leftOut, ...zoneWordsOf([...leftOut, ...plugins].flatMap(({ verbs = [] }) => verbs)) };
}
