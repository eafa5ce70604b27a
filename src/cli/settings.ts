import { type Command, Option } from 'commander';
import { diskFiles } from '../content/files/disk-files.ts';
import type { Files } from '../content/files/files.ts';
import { formatProblem, terminalSafe } from '../problems/format-problem.ts';
import { defaultLimits } from '../problems/limits.ts';
import { didYouMean, Problems, quoted } from '../problems/problems.ts';
import { readers, type SettingName, type Settings, settingTable } from './setting-table.ts';
import { BadValue } from './setting-values.ts';
import { type Written, writtenInFile } from './settings-file.ts';

export type { Settings };

type Environment = Readonly<Record<string, string | undefined>>;

/** Their values may hold a password, so no message repeats them. */
const SECRET_PATHS = ['store', 'redis'];

function wordsOf(path: string, joint: string): string {
  return path.replace(/\.|(?=[A-Z])/g, joint).toLowerCase();
}

function flagOf(name: string): string {
  return `--${wordsOf(name, '-')}`;
}

function variableOf(path: string): string {
  return `TICKWRIGHT_${wordsOf(path, '_').toUpperCase()}`;
}

/** Gives a command the flags of these settings. Its action reads them with `settingsOf`. */
export function addSettings(command: Command, ...names: SettingName[]): Command {
  for (const name of names) {
    const { argument, help } = settingTable[name];
    command.option(`${flagOf(name)} ${argument}`.trim(), help);
    if (!argument) command.addOption(new Option(`--no-${wordsOf(name, '-')}`).hideHelp());
  }
  return command;
}

/** Flags, then TICKWRIGHT_* variables, then tickwright.yaml. A bad one ends the command as wrong usage. */
export function settingsOf(command: Command): Settings {
  const { settings, errors, warnings } = readSettings(command.optsWithGlobals(), process.env, diskFiles);
  for (const warning of warnings) console.error(warning);
  if (errors.length > 0) command.error(errors.join('\n'));
  return settings;
}

export function readSettings(
  flags: Readonly<Record<string, unknown>>,
  environment: Environment,
  files: Files,
): { settings: Settings; errors: string[]; warnings: string[] } {
  const problems = new Problems();
  const errors: string[] = [];
  const complain = (what: string, fix = ''): void =>
    void errors.push(terminalSafe(`error: ${what} ${fix}`.trim()));
  const inVariables = [...readers.keys()].flatMap((path): Written[] => {
    const text = environment[variableOf(path)]?.trim();
    return text ? [{ path, label: variableOf(path), text, complain }] : [];
  });
  const inFlags = Object.keys(settingTable).flatMap((path): Written[] =>
    flags[path] === undefined ? [] : [{ path, label: flagOf(path), text: String(flags[path]), complain }],
  );

  const settings = gather([...writtenInFile(files, problems), ...inVariables, ...inFlags]);
  const warnings = checkVariables(environment, complain);
  problems.sort();
  return { settings, errors: [...problems.all.map(formatProblem), ...errors], warnings };
}

/** Later ones win. */
function gather(all: readonly Written[]): Settings {
  const groups: Record<string, Record<string, unknown>> = { limits: { ...defaultLimits }, rules: {} };
  const settings: Record<string, unknown> = { ...groups };
  for (const { path, label, text, complain } of all) {
    const [name, key] = path === 'tick' ? ['rules', 'tickMs'] : path.split('.');
    try {
      const value = readers.get(path)?.(text);
      if (key) groups[name][key] = value;
      else settings[name] = value;
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      complain(`${label} cannot be ${SECRET_PATHS.includes(path) ? 'that' : quoted(text)}.`, error.message);
    }
  }
  return settings as Settings;
}

/** Other programs may use the prefix too, so outside limits and rules only a near miss is worth a warning. */
function checkVariables(environment: Environment, complain: Written['complain']): string[] {
  const known = [...readers.keys()].map(variableOf);
  const shorn = (variable: string): string => variable.slice('TICKWRIGHT_'.length);
  const unknown = Object.keys(environment).filter(
    (each) => /^TICKWRIGHT_/i.test(each) && !known.includes(each),
  );
  return unknown.flatMap((variable) => {
    const fix = didYouMean(shorn(variable), known.map(shorn))?.replace('"', '"TICKWRIGHT_');
    const what = `${variable} is not a setting.`;
    if (/^(LIMITS|RULES)_/i.test(shorn(variable))) complain(what, fix);
    else if (fix && shorn(variable) !== 'NAME') return [terminalSafe(`warning: ${what} ${fix}`)];
    return [];
  });
}
