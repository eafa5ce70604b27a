import { defineGame } from 'tickwright';
import { combat, consumables, health, npcs, parties, trade } from 'tickwright/plugins';
import { auctions } from './src/auctions/index.ts';
import { boss } from './src/boss.ts';
import { guilds } from './src/guilds/index.ts';
import { houses } from './src/houses.ts';
import { loot } from './src/loot.ts';
import { mail } from './src/mail/index.ts';
import { purchases } from './src/purchases/index.ts';
import { resistances } from './src/resistances.ts';
import { skills } from './src/skills/index.ts';
import { spells } from './src/spells.ts';

const shipped = [health, combat, npcs, consumables, trade, parties];

// A crypt for each party needs no code: it is one line in zones/crypt.wrj.
export default defineGame({
  plugins: [...shipped, skills, resistances, loot, spells, boss, houses, guilds, mail, auctions, purchases],
});
