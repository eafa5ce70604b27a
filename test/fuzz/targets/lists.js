import { packValues } from '../../../dist/protocol/values.js';
import { loadSoundly } from '../sound-content.js';

const SCHEMA = `name: Drops
seenBy: everyone
fields:
  table: { type: list, max: 4, of: { item: { type: ref }, weight: { type: u16, default: 1 }, rare: { type: bool } } }
  tags: { type: list, of: text, max: 4, default: [new] }
  hues: { type: list, of: enum, values: [red, blue], max: 4 }
  resists: { type: record, of: { fire: { type: f32 }, lasts: { type: duration } }, default: { lasts: 5s } }
`;
const ZONE = `Ref: A
Exits:
Start:
Drops: [A 70, ITEM→Z:A RARE,
        A WEIGHT -> 2] TAGS→[Old Tom, "a, ""b""", “c”] @B
%%
Ref: B
Drops: HUES→[red blue] RESISTS→[FIRE→0.5 LASTS→1m]
`;

export const samples = [ZONE, SCHEMA];
export const words = [
  '[',
  ']',
  ',',
  '→',
  '->',
  '"',
  '“',
  '@B',
  '{',
  '}',
  'of: ',
  'list',
  'record',
  'timer',
  'null',
  'type: ',
];

export function read(bytes) {
  const isSchema = bytes.includes('fields');
  const content = loadSoundly({
    'z.wrj': isSchema ? ZONE : bytes,
    'components/a.yaml': isSchema ? bytes : SCHEMA,
  });
  const schema = content?.schemas.components.at(-1);
  for (const { components } of content?.archetypes.values() ?? [])
    packValues(schema, components[schema.name] ?? {});
}
