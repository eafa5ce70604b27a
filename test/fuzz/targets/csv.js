import { loadSoundly } from '../sound-content.js';

const ZONE = `Ref: HOME
Exits: N→HOME
Start:
Veto: GET→No.
%%
Ref: BASE
Name: a thing
Damage: 1+2
Reset: AFTER→1m WAIT→KEY
Body: HEAD HAND→2
%%
Ref: KEY
Reset:
`;
const GLOW = `name: Glow
fields:
  level: { type: f32 }
  lit: { type: bool }
  label: { type: text }
  oils: { type: list, max: 4, of: { type: ref } }
`;

export const samples = [
  `Ref,Extends,Name,Narrative,Damage,Damage.random,Glow.level,Glow.lit,Glow.label,Glow.oils,Location,Description
A,Z:BASE,"a lamp, lit",FALSE,2+3,4,0.5,TRUE,"Old ""Tom""","B, Z:KEY",Z:HOME,"One

two."
B,A WITHOUT Reset Location,@A,TRUE,,,"1,000.25",,,,,
`,
  `\uFEFFsep=;\r
Rooms and people;;\r
;;\r
Ref;Extends;Exits.s;Exits;Veto.drop;Body.hand;Amount;Reset.after;Dialogue;Page;Choice;// notes\r
HALL;Z:HOME;HALL;E→Z:HOME;Never.;;;;;;;big\r
MAN;Z:BASE;;;;4;;1,5 m;HI;;;\r
COINS;;;;;;1.500,00;;;;;\r
;;;;;;;;;HI;Yes. → give 2 COINS;\r
`,
];
export const words = [
  ...[',', ';', '\t', '"', '""', '\n', '.', '→', '@A', '//', '#REF!', 'sep=,\n', '1,000', '1.000'],
  ...[
    'Ref',
    'Extends',
    'WITHOUT',
    'TRUE',
    'FALSE',
    'Z:BASE',
    'Z:HOME',
    'Player',
    'Inventory',
    'Messages.OnExit',
  ],
];

export function read(bytes) {
  loadSoundly({ 'z.wrj': ZONE, 's.csv': bytes, 'components/glow.yaml': GLOW });
}
