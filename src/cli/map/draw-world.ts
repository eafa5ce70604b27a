import type { Archetype, Tile } from '../../content/archetype.ts';
import type { Content, TileMap, Zone } from '../../content/content.ts';
import { BOX, drawExits } from './draw-exits.ts';
import { layOut } from './lay-out.ts';
import { element, escaped, wrapped } from './svg.ts';

const CELL = { width: 144, height: 92 };
const MARGIN = 32;
const LEGEND_ROW = 22;
const SMALLEST_WIDTH = 480;
/** The most samples across and down a map's thumbnail. */
const THUMBNAIL = { width: 56, height: 31 };
const HUES = [212, 28, 140, 280, 350, 180, 55, 320];

const STYLE = `
text{font:11px system-ui,sans-serif;fill:#1f2733;text-anchor:middle}
.ref,.note{font-size:9px;fill:#5b6675}
.note,.over text{paint-order:stroke;stroke:#fbfaf7;stroke-width:3px;stroke-linejoin:round}
.key text{text-anchor:start;font-size:13px}
.exit{fill:none;stroke:#7b8594;stroke-width:2}
.stairs{stroke-dasharray:4 4}
.door{fill:#8a5a2b;stroke:#fbfaf7;stroke-width:2}
.start{fill:#f2b705;stroke:#fbfaf7;stroke-width:2}`;

/** The locations of some zones and the exits between them, as SVG. */
export function drawWorld(content: Content, zones: readonly Zone[]): string {
  const hues = new Map(zones.map(({ ref }, index) => [ref, HUES[index % HUES.length]]));
  const hueOf = ({ key }: Archetype): number | undefined => hues.get(key.slice(0, key.indexOf(':')));
  const locations = [...content.archetypes.values()].filter(
    (each) => each.location && hueOf(each) !== undefined,
  );

  const top = MARGIN + (zones.length + 1) * LEGEND_ROW;
  const middles = new Map<string, Tile>();
  let width = SMALLEST_WIDTH;
  let height = top + MARGIN;
  for (const [key, cell] of layOut(locations)) {
    middles.set(key, { x: MARGIN + (cell.x + 0.5) * CELL.width, y: top + (cell.y + 0.5) * CELL.height });
    width = Math.max(width, 2 * MARGIN + (cell.x + 1) * CELL.width);
    height = Math.max(height, top + MARGIN + (cell.y + 1) * CELL.height);
  }

  const arrow = {
    id: 'arrow',
    viewBox: '0 0 8 8',
    refX: 7,
    refY: 4,
    markerWidth: 5,
    markerHeight: 5,
    orient: 'auto',
  };
  const parts = [
    element('style', {}, STYLE),
    element('marker', arrow, element('path', { d: 'M0 0L8 4L0 8z', fill: '#7b8594' })),
    element('rect', { width, height, fill: '#fbfaf7' }),
    drawKey(zones, hues),
    ...drawExits({ archetypes: content.archetypes, middles }),
    ...locations.map((each) =>
      drawLocation(each, middles.get(each.key) as Tile, hueOf(each) ?? 0, content.maps.get(each.key)),
    ),
  ];
  const frame = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}` };
  return `${element('svg', frame, `\n${parts.join('\n')}\n`)}\n`;
}

function colours(hue: number): { fill: string; stroke: string } {
  return { fill: `hsl(${hue},70%,93%)`, stroke: `hsl(${hue},45%,55%)` };
}

function drawKey(zones: readonly Zone[], hues: ReadonlyMap<string, number>): string {
  const label = (x: number, y: number, text: string): string =>
    element('text', { x: x + 24, y: y + 4 }, escaped(text));
  const swatches = zones.map(({ ref, name }, row) => {
    const y = row * LEGEND_ROW;
    return (
      element('rect', { y: y - 7, width: 18, height: 14, rx: 3, ...colours(hues.get(ref) ?? 0) }) +
      label(0, y, `${name} (${ref})`)
    );
  });
  const y = zones.length * LEGEND_ROW;
  const signs = [
    element('circle', { class: 'start', cx: 9, cy: y, r: 7 }) + label(0, y, 'start'),
    element('rect', { class: 'door', x: 84, y: y - 5, width: 10, height: 10, rx: 2 }) + label(80, y, 'door'),
    element('path', { class: 'exit', d: `M160 ${y}h18`, 'marker-end': 'url(#arrow)' }) +
      label(160, y, 'one way'),
    element('path', { class: 'exit stairs', d: `M265 ${y}h20` }) + label(268, y, 'up or down'),
  ];
  return element(
    'g',
    { class: 'key', transform: `translate(${MARGIN + 16} ${MARGIN})` },
    swatches.join(''),
    ...signs,
  );
}

function drawLocation(
  { key, name, location }: Archetype,
  middle: Tile,
  hue: number,
  map: TileMap | undefined,
): string {
  const left = -BOX.width / 2;
  const top = -BOX.height / 2;
  const lines = wrapped(name, 17, 3);
  const ref = wrapped(key.slice(key.indexOf(':') + 1), map ? 10 : 17, 1).join('');
  const baseline = 3 - lines.length * 6;
  return element(
    'g',
    { class: map && 'over', transform: `translate(${middle.x} ${middle.y})` },
    element('title', {}, escaped(`${key} ${name}`)),
    element('rect', { x: left, y: top, ...BOX, rx: 7, ...colours(hue) }),
    map ? drawThumbnail(map, colours(hue).stroke) : '',
    ...lines.map((line, row) => element('text', { y: baseline + row * 12.5 }, escaped(line))),
    element(
      'text',
      { class: 'ref', y: baseline + lines.length * 12.5 },
      escaped(map ? `${ref} ${map.width}×${map.height}` : ref),
    ),
    location?.starts.length ? element('circle', { class: 'start', cx: left + 14, cy: top, r: 7 }) : '',
  );
}

/** A map's blocked tiles, faintly, behind its name. */
function drawThumbnail({ width, height, blocked }: TileMap, fill: string): string {
  const step = Math.ceil(Math.max(width / THUMBNAIL.width, height / THUMBNAIL.height));
  const columns = Math.ceil(width / step);
  const rows = Math.ceil(height / step);
  let d = '';
  for (let y = 0; y < rows; y++) {
    const row = Array.from({ length: columns }, (_, x) => blocked[y * step * width + x * step]).join('');
    for (const { 0: run, index } of row.matchAll(/1+/g))
      d += `M${index} ${y}h${run.length}v1h-${run.length}z`;
  }
  const scale = Math.min((BOX.width - 8) / columns, (BOX.height - 8) / rows);
  return element('path', {
    d,
    fill,
    opacity: 0.45,
    transform: `scale(${scale.toFixed(3)}) translate(${-columns / 2} ${-rows / 2})`,
  });
}
