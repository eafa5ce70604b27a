import type { PluginChoice } from '../content/extension/content-parts.ts';
import { asPlugin, type GameDefinition } from '../game/definition/plugin.ts';
import { standardPlugins } from '../plugins/index.ts';
import { zoneWordsOf } from '../verbs/vocabulary.ts';

/** What a game's files are read with: its plugins and then itself, and the standard ones that it does without. */
export function choosePlugins(game: GameDefinition = {}): PluginChoice {
  const { plugins: listed = standardPlugins } = game;
  const plugins = [...listed, asPlugin(game)];
  const leftOut = standardPlugins.filter((each) => !listed.includes(each));
  return { plugins, leftOut, ...zoneWordsOf([...leftOut, ...plugins].flatMap(({ verbs = [] }) => verbs)) };
}
