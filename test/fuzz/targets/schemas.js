import { typesFor } from '../../../dist/ecs/schemas/types-for.js';
import { loadSoundly } from '../sound-content.js';

export const samples = [
  `name: Glow
doc: Light.
saved: true
seenBy: owner
was: [Shine]
discardedFields: wick
fields:
  radius: { type: u8, default: 2, min: 1, max: 20 }
  fuel: { type: timer, default: 10m, was: oil, runsOffline: true }
  level: { type: f32, default: 0.5 }
  key: { type: ref, default: "Z:A" }
  colour:
    type: enum
    values: [red, blue]
    valuesWere: { crimson: red }
`,
  'name: Reset\nfields:\n  after: { default: 5m }\n',
  'name: cast\nkind: request\ncommand: [cast]\ntarget: true\nfields:\n  bait: { type: text, default: worm }\n',
];
export const words = [
  '&a ',
  '*a',
  '[',
  '{',
  '? ',
  '- ',
  ': ',
  '!!set ',
  '!!binary ',
  '<<',
  '---\n',
  '|',
  'null',
  '.inf',
  'entity',
  'bool',
];

export function read(bytes) {
  const folder = bytes.includes('kind') ? 'messages' : 'components';
  const content = loadSoundly({
    'z.wrj': 'Ref: A\nExits:\nStart:\nGlow: 3\nReset:',
    [`${folder}/a.yaml`]: bytes,
  });
  if (content) typesFor(content.schemas);
}
