import { type Place, type Problems, quoted } from '../../problems/problems.ts';
import type { TileMap } from '../content.ts';
import type { JarField } from '../parse/jar-fields.ts';
import { firstUses } from '../parse/overrides.ts';
import { linesOf, placeIn } from '../parse/record-jar.ts';
import { ARROW, matchesIn } from '../parse/values.ts';
import { namesLowTerrain } from './low-terrain.ts';
import { type MapSources, reserveTiles } from './map-sources.ts';

interface Terrain {
  readonly name: string;
  readonly isBlocked: boolean;
  readonly isOpaque: boolean;
}

/** By glyph. */
export type TerrainsByGlyph = ReadonlyMap<string, Terrain>;

const MOST_TERRAINS = 256;
export const LEGEND_ENTRY = new RegExp(
  String.raw`(\S)\s*(?:${ARROW})\s*([\p{L}\p{N}_-]{1,64})(?:,\s*(blocked|open))?(?:,\s*(opaque|clear))?(?!\S)|\S+`,
  'giu',
);

/** Reads `~→water,blocked "→grass`. The first entry for a glyph wins, as in any list of pairs. */
export function readLegend(field: JarField | undefined, problems: Problems): TerrainsByGlyph {
  const legend = new Map([
    ['.', { name: 'ground', isBlocked: false, isOpaque: false }],
    ['#', { name: 'wall', isBlocked: true, isOpaque: true }],
  ]);
  if (!field) return legend;

  const entries = matchesIn(field.value, LEGEND_ENTRY).flatMap(
    ({ 0: text, 1: glyph, 2: name, 3: state, 4: sight, index }) => {
      const at = placeIn(field, index);
      if (glyph) return [{ text, at, glyph, name, state, sight }];
      const fix = 'Write one glyph and its terrain, such as :→path or ~→water,blocked.';
      problems.error({ at, what: `${quoted(text)} is not an entry of a Legend.`, fix });
      return [];
    },
  );
  for (const [glyph, { name, state, sight }] of firstUses(entries, (entry) => entry.glyph, problems)) {
    const isBlocked = state ? state.toLowerCase() === 'blocked' : glyph === '#';
    const isOpaque = sight ? sight.toLowerCase() === 'opaque' : isBlocked && !namesLowTerrain(name);
    legend.set(glyph, { name: name.toLowerCase(), isBlocked, isOpaque });
  }
  if (legend.size > MOST_TERRAINS)
    problems.error({ at: field.at, what: `A Legend is limited to ${MOST_TERRAINS} glyphs.` });
  return legend;
}

/** A row a line, and a glyph a tile. Blank lines are no rows. */
export function readTextMap(
  file: string,
  text: string,
  legend: TerrainsByGlyph,
  sources: MapSources,
): TileMap | undefined {
  const { problems, limits } = sources;
  const rows: { text: string; at: Place }[] = [];
  let line = 0;
  for (const row of linesOf(text)) {
    line++;
    if (row) rows.push({ text: row, at: { file, line } });
    if (rows.length > limits.mapSide) break;
  }
  // A glyph is one or two code units, so a longer row is surely too wide.
  const width = [...(rows[0]?.text.slice(0, 2 * limits.mapSide + 2) ?? '')].length;
  const height = rows.length;
  if (!reserveTiles(sources, { width, height }, 2, rows[limits.mapSide]?.at ?? { file, line: 1 }))
    return undefined;

  const terrains = [...legend.values()];
  const indexes = new Map([...legend.keys()].map((glyph, index) => [glyph.codePointAt(0), index]));
  const layer = new Uint8Array(width * height);
  const blocked = new Uint8Array(width * height);
  let isSound = true;

  for (const [y, { text: row, at }] of rows.entries()) {
    let x = 0;
    for (let offset = 0; offset < row.length; x++) {
      const code = row.codePointAt(offset) as number;
      offset += code > 0xffff ? 2 : 1;
      if (x >= width) continue;
      const index = indexes.get(code) ?? 0;
      if (index === 0 && !indexes.has(code)) {
        reportGlyph(String.fromCodePoint(code), { ...at, column: x + 1 }, problems);
        indexes.set(code, 0);
        isSound = false;
      }
      layer[y * width + x] = index;
      blocked[y * width + x] = terrains[index].isBlocked ? 1 : 0;
    }
    if (x !== width) {
      problems.error({
        at,
        what: `This row has ${x} tiles, but the first has ${width}.`,
        fix: 'Make every row as long.',
      });
      isSound = false;
    }
  }
  if (!isSound) return undefined;
  return {
    width,
    height,
    blocked,
    layers: [layer],
    terrains: terrains.map(({ name }) => name),
    legend: terrains,
    tilesets: [],
  };
}

function reportGlyph(glyph: string, at: Place, problems: Problems): void {
  if (/\s/.test(glyph)) {
    problems.error({
      at,
      what: `A ${glyph === '\t' ? 'tab' : 'space'} is not a tile.`,
      fix: 'Write . for open ground and # for a wall.',
    });
  } else {
    problems.error({
      at,
      what: `"${glyph}" is not a tile.`,
      fix: `Use . or #, or give the location "Legend: ${glyph}→name".`,
    });
  }
}
