// `npm run --silent bench -- --peers --json | node profiling/chart.js > chart.svg`
import { json } from 'node:stream/consumers';
import { ratioOf } from './measure.js';

const ENGINES = {
  tickwright: { label: 'Tickwright', colour: '#0072b2' },
  rsbuf: { label: 'rsbuf (players only)', colour: '#e69f00' },
  colyseus: { label: 'Colyseus (encoder only)', colour: '#8c959f' },
};
const [WIDTH, LEFT, RIGHT, TOP, BAR, GAP] = [820, 100, 110, 76, 18, 16];

const rows = (await json(process.stdin)).filter(({ engine }) => Object.hasOwn(ENGINES, engine));
if (rows.length === 0) throw new Error('Pipe in the output of: npm run --silent bench -- --peers --json');
const times = rows.map(({ medianMs }) => medianMs);
// The axis starts well below the least, so that every bar has some length.
const lowest = Math.floor(Math.log10(Math.min(...times) / 1.5));
const highest = Math.ceil(Math.log10(Math.max(...times)));

const xOf = (ms) =>
  Math.round(LEFT + ((Math.log10(ms) - lowest) / (highest - lowest)) * (WIDTH - LEFT - RIGHT));
const figure = (value) => Number(value.toPrecision(value < 100 ? 2 : 3)).toLocaleString('en');
const box = (x, y, width, height, fill) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`;
const label = (x, y, words, style = '') =>
  `<text x="${x}" y="${y}" ${style}>${words.replace(/[<&]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</text>`;

function group(workload, top) {
  const members = Object.keys(ENGINES).flatMap((engine) =>
    rows.filter((row) => row.workload === workload && row.engine === engine),
  );
  const ours = members.find(({ engine }) => engine === 'tickwright');
  const bars = members.flatMap((row, index) => {
    const [x, y] = [xOf(row.medianMs), top + index * BAR];
    const ratio = ratioOf(row, ours) ? `, ${figure(ratioOf(row, ours))}×` : '';
    return [
      box(LEFT, y + 1, x - LEFT, BAR - 2, ENGINES[row.engine].colour),
      label(x + 6, y + 13, `${figure(row.medianMs)} ms${ratio}`),
    ];
  });
  const height = members.length * BAR;
  return {
    height,
    shapes: [
      label(LEFT - 10, top + height / 2 + 4, workload, 'text-anchor="end" font-weight="600"'),
      ...bars,
    ],
  };
}

let bottom = TOP;
const groups = [...new Set(rows.map(({ workload }) => workload))].flatMap((workload) => {
  const { height, shapes } = group(workload, bottom + GAP / 2);
  bottom += height + GAP;
  return shapes;
});
const grid = Array.from({ length: highest - lowest + 1 }, (_, step) => 10 ** (lowest + step)).flatMap(
  (ms) => [
    box(xOf(ms), TOP, 1, bottom - TOP, '#e1e4e8'),
    label(xOf(ms), bottom + 16, `${figure(ms)} ms`, 'text-anchor="middle" fill="#57606a"'),
  ],
);
const legend = Object.entries(ENGINES)
  .filter(([name]) => rows.some(({ engine }) => engine === name))
  .flatMap(([, { label: words, colour }], index) => [
    box(LEFT + index * 170, 48, 12, 12, colour),
    label(LEFT + index * 170 + 18, 58, words),
  ]);

console.log(
  [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 30}" font-family="system-ui, sans-serif" font-size="12" fill="#1f2328">`,
    '<title>Median CPU time of a tick</title>',
    box(0, 0, WIDTH, bottom + 30, '#fff'),
    label(
      LEFT,
      30,
      'Median CPU time of a tick (log scale; shorter is better)',
      'font-size="16" font-weight="600"',
    ),
    ...legend,
    ...grid,
    ...groups,
    '</svg>',
  ].join('\n'),
);
