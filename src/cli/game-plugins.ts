import type { PluginChoice } from '../content/extension/content-parts.ts';
import { Failure } from '../problems/failure.ts';
import { choosePlugins } from '../server/choose-plugins.ts';
import { type GameSource, loadDefinition } from './load-game.ts';

/** For a command that must work while the game's code is unfinished. */
export async function pluginsOfGame(source: GameSource): Promise<PluginChoice> {
  try {
    return choosePlugins(await loadDefinition(source));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(
      `${source.game} cannot be loaded, so the standard plugins are assumed. "tickwright check" says why.`,
    );
    return choosePlugins();
  }
}
