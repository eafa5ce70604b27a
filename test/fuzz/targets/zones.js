import { loadSoundly } from '../sound-content.js';

export const samples = [
  `Zone: Fuzz
Ref: Z
%%
Ref: A
Map: a.map
Legend: ~→water,blocked
Start: 1,1
Exits: E→B D→2,1→B N→A→1,1
Inventory: BOX→1,1 !COINS→2,1 GATE→0,0
PrivateDrops: 1m
%%
Ref: B
Exits: W→A
ZoneLinks: U→Z:A
Barrier: EXIT→W DENY→RAT,CAT
Veto: COMBAT→No. : GET→Never.

A room
  with text.
%%
Ref: BOX
Alias: +OAK BOX OLD:CHEST
Inventory: COINS
Capacity: 2
Lock: KEY→COINS
Reset: @COINS WAIT→COINS
Messages: OnReset→Back. : OnExit→
%%
Ref: COINS
Was: GOLD
Amount: 10
Reset: AFTER→1m30s SPAWN
%%
Ref: GATE
Door: EXIT→E RESET→5s
Named: "Old gate"
Teleporter: TO→A X→1
`,
  `Ref: A
Exits:
Start:
Name: @B and @CAP
%%
Ref: B
Name: a @CAP
Location: A
Health: MAXIMUM→5 @HERO
Damage: 1+2
Body: HEAD HAND→2
Inventory: CAP
Wearing: CAP
Loot: CAP
OnAction: $ACT nods.
        : SAY hello
Dialogue: HELLO
%%
Ref: CAP
Name: cap
Wearable: HEAD
%%
Ref: HERO
Player:
Health: RESTORE→1 AFTER→1s
%%
Page: HELLO
If: CAP, Armour.value >= 1
Choice: Yes. → take 1 CAP, give CAP, set Health.current += 1, call pay, goto HELLO
Choice: No.

Well?
`,
];
export const words = [
  '@A',
  '@B',
  '@BOX',
  '@CAP',
  '→',
  '->',
  ' = ',
  ':',
  ',',
  '!',
  '+',
  '“',
  '\n%%\n',
  'TICKWRIGHT:PLAYER',
  'TICKWRIGHT:CORPSE',
];

export function read(bytes) {
  loadSoundly({ 'z.wrj': bytes, 'a.map': '#~##\n....\n' });
}
