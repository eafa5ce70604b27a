import { expect } from 'vitest';
import { memoryFiles } from '../../src/content/files/memory-files.ts';
import { loadContent } from '../../src/content/load.ts';
import { formatProblem } from '../../src/problems/format-problem.ts';
import { defaultLimits, type Limits } from '../../src/problems/limits.ts';
import { choosePlugins } from '../../src/server/choose-plugins.ts';

export const referenceData = process.env.TICKWRIGHT_REFERENCE_DATA;

type Contents = Record<string, string | Uint8Array>;

export function loadFiles(contents: Contents, limits: Partial<Limits> = {}) {
  const files = memoryFiles(contents);
  const loaded = loadContent({
    ...choosePlugins(),
    zones: '.',
    schemas: '.',
    files,
    limits: { ...defaultLimits, ...limits },
  });
  const problems = loaded.problems.all.map((problem) => formatProblem(problem).replace('\n ', ''));
  return {
    content: loaded.content!,
    problems,
    record(ref: string) {
      expect(problems.filter((problem) => problem.includes('error:'))).toEqual([]);
      return loaded.content!.archetypes.get(ref.includes(':') ? ref : `Z:${ref}`)!;
    },
  };
}

/** The zone Z, whose records are given with `;` for line ends. They start at line 1, and HOME comes last. */
export function zone(...records: string[]): string {
  const home = records.some((record) => record.includes('Start:')) ? [] : ['Ref: HOME; Exits:; Start:'];
  return [...records, ...home].map((record) => record.replace(/; ?/g, '\n')).join('\n%%\n');
}

export function load(records: string[], others: Contents = {}, limits: Partial<Limits> = {}) {
  return loadFiles({ 'z.wrj': zone(...records), ...others }, limits);
}

export const GLOW = {
  'components/glow.yaml': `
name: Glow
seenBy: everyone
fields:
  radius: { type: u8, default: 2, max: 20 }
  fuelLeft: { type: duration, default: 10m }
  colour: { type: enum, values: [warm, cold] }
  lit: { type: bool }
  label: { type: text }
  oil: { type: ref }
  level: { type: f32 }
`,
};
