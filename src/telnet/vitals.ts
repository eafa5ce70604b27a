import type { Thing } from '../client/index.ts';
import type { Colour } from './text/colours.ts';
import type { Line } from './text/line-styles.ts';

const MOST = 'max';

export type Vitals = ReadonlyMap<string, unknown>;

/** The values of those that the player has. */
export function readVitals({ components }: Thing, fields: ReadonlyMap<string, string>): Vitals {
  const vitals = new Map<string, unknown>();
  for (const [name, path] of fields) {
    const [component, field] = path.split('.');
    const value = components[component]?.[field];
    if (value !== undefined) vitals.set(name, value);
  }
  return vitals;
}

function colourOf(share: number): Colour {
  if (share > 2 / 3) return 'good';
  return share > 1 / 3 ? 'fair' : 'bad';
}

/** Such as `hp 18/30 food 80>`. */
export function promptOf(vitals: Vitals): Line[] {
  const parts: Line[] = [];
  for (const [name, value] of vitals) {
    if (name.startsWith(MOST) && vitals.has(name.slice(MOST.length))) continue;
    const most = vitals.get(MOST + name);
    parts.push(
      { text: `${parts.length > 0 ? ' ' : ''}${name} ` },
      most === undefined
        ? { text: `${value}` }
        : { text: `${value}/${most}`, colour: colourOf(Number(value) / Number(most)) },
    );
  }
  return [...parts, { text: '>' }];
}
