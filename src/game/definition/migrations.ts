import { Failure } from '../../problems/failure.ts';
import { GAME, type Plugin, type StoredThing } from './plugin.ts';

/** How far a store has come. The game and each plugin number their migrations apart. */
export interface MigrationLevels {
  /** The highest of the game's, or 0. */
  readonly migration: number;
  /** The highest of each plugin that has any, by its name. Absent if none has. */
  readonly pluginMigrations?: Readonly<Record<string, number>>;
}

export interface Migration {
  /** Such as `2`, or `2 of "fishing"` for a plugin's. */
  readonly label: string;
  readonly run: (thing: StoredThing) => void;
}

function labelOf({ name }: Plugin, number: number | string): string {
  return name === GAME ? `${number}` : `${number} of "${name}"`;
}

function highestOf(plugin: Plugin): number {
  const numbers = Object.keys(plugin.migrations ?? {});
  const odd = numbers.find((number) => !/^[1-9]\d{0,8}$/.test(number));
  if (odd !== undefined) {
    const whose = plugin.name === GAME ? 'one' : `one of "${plugin.name}"`;
    throw new Failure(`Migrations are numbered 1, 2, 3 and so on, so ${whose} cannot be "${odd}".`);
  }
  return Math.max(0, ...numbers.map(Number));
}

/** `plugins` ends with the game. */
export function migrationLevelsOf(plugins: readonly Plugin[]): MigrationLevels {
  const levels = plugins.map((plugin) => [plugin.name, highestOf(plugin)] as const);
  const migration = levels.find(([name]) => name === GAME)?.[1] ?? 0;
  const others = levels.filter(([name, level]) => name !== GAME && level > 0);
  return others.length === 0 ? { migration } : { migration, pluginMigrations: Object.fromEntries(others) };
}

function levelIn({ migration, pluginMigrations = {} }: MigrationLevels, { name }: Plugin): number {
  if (name === GAME) return migration;
  return Object.hasOwn(pluginMigrations, name) ? pluginMigrations[name] : 0;
}

/** Those that a store has yet to go through, in the order of the plugins and then by number. */
export function migrationsDue(before: MigrationLevels, plugins: readonly Plugin[]): Migration[] {
  return plugins.flatMap((plugin) => {
    const level = levelIn(before, plugin);
    if (level > highestOf(plugin)) {
      throw new Failure(
        `The store has been through migration ${labelOf(plugin, level)}, which this version of the game does not have.`,
      );
    }
    return Object.entries(plugin.migrations ?? {})
      .filter(([number]) => Number(number) > level)
      .map(([number, run]) => ({ label: labelOf(plugin, number), run }));
  });
}

export function haveSameMigrations(one: MigrationLevels, other: MigrationLevels): boolean {
  const [mine, theirs] = [one, other].map(({ pluginMigrations }) => JSON.stringify(pluginMigrations));
  return one.migration === other.migration && mine === theirs;
}
