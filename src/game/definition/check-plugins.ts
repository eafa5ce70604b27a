import type { Complaint } from '../../problems/problems.ts';
import { wordsOf } from '../../verbs/verb-definition.ts';
import type { Plugin } from './plugin.ts';
import { GAME } from './plugin.ts';

/** The names that only one plugin can have, by what they name. */
function claimsOf({
  verbs = [],
  types = [],
  requests = {},
  windows = {},
  hooks,
  sentences = {},
}: Plugin): string[] {
  const claims = {
    verb: verbs.map(({ name }) => name),
    word: verbs.flatMap(wordsOf),
    type: types.map(({ name }) => name),
    request: Object.keys(requests),
    window: Object.keys(windows),
    timer: Object.keys(hooks?.timers ?? {}),
    sentence: Object.values(sentences).map(({ key }) => key),
  };
  return Object.entries(claims).flatMap(([what, names]) => names.map((name) => `the ${what} "${name}"`));
}

function clashesAmong(plugins: readonly Plugin[]): Complaint[] {
  const owners = new Map<string, Plugin>();
  return plugins.flatMap((plugin) =>
    claimsOf(plugin).flatMap((claim) => {
      const owner = owners.get(claim) ?? plugin;
      owners.set(claim, owner);
      const what = `The plugins "${owner.name}" and "${plugin.name}" both have ${claim}.`;
      return owner === plugin
        ? []
        : [{ what, fix: "Leave one out, or rename it. Only the game's own can take a name over." }];
    }),
  );
}

/** What is wrong with a list of plugins, each of which has the right shape. */
export function checkPlugins(plugins: readonly Plugin[]): Complaint[] {
  const names = plugins.map(({ name }) => name);
  const repeated = names.filter((name, index) => name === GAME || names.indexOf(name) < index);
  if (repeated.length > 0) {
    const fix = 'To replace a standard plugin, filter it out of the list.';
    return repeated.map((name) => ({ what: `Two plugins are called "${name}".`, fix }));
  }
  const unmet = plugins.flatMap(({ name, needs = [] }) =>
    needs
      .filter((needed) => !names.includes(needed))
      .map((needed) => ({
        what: `The plugin "${name}" needs the plugin "${needed}", which the game does not have.`,
        fix: `Add "${needed}" to the game's plugins, or leave "${name}" out too.`,
      })),
  );
  return [...unmet, ...clashesAmong(plugins)];
}
