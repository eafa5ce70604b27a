import { folded } from '../../ecs/schemas/read-value.ts';
import { type Place, type Problems, quoted } from '../../problems/problems.ts';

/** The name of the plugin that stands for the game itself. Its parts win over any other's. */
export const GAME = 'game';

/** How a message names a plugin, or the core if there is no name. */
export function ownerOf(plugin: string | undefined): string {
  if (plugin === undefined) return 'the core';
  return plugin === GAME ? 'the game' : `the plugin ${quoted(plugin)}`;
}

/** Stands for a file in a problem with a plugin's code. */
export function placeOfPlugin(plugin: string): Place {
  return { file: plugin === GAME ? GAME : `plugin ${plugin}`, line: 1 };
}

/** Gives each name of one namespace to the first that claims it, and reports any later claim. */
export class NameClaims {
  private readonly owners = new Map<string, string>();

  constructor(private readonly problems: Problems) {}

  /** Gives names to a plugin, or to the core, without a check. */
  reserve(plugin: string | undefined, names: readonly string[]): void {
    for (const name of names) this.owners.set(folded(name), ownerOf(plugin));
  }

  reserveForCore(names: readonly string[]): void {
    this.reserve(undefined, names);
  }

  claim(plugin: string, kind: string, name: string): boolean {
    const owner = this.owners.get(folded(name));
    if (!owner) {
      this.owners.set(folded(name), ownerOf(plugin));
      return true;
    }
    this.problems.error({
      at: placeOfPlugin(plugin),
      what: `The ${kind} ${quoted(name)} of ${ownerOf(plugin)} has a name that ${owner} already uses.`,
      fix: 'Rename it, or leave a plugin out.',
    });
    return false;
  }
}
