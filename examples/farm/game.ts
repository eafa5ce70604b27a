import { defineGame } from 'tickwright';
import { craft, crafting, workplace } from './src/crafting.ts';
import { chore, grow } from './src/crops.ts';
import { cast } from './src/fishing.ts';
import { growHungry, nourishing } from './src/hunger.ts';

// The bank and the quest need no code: they are in zones/farm.wrj.
export default defineGame({
  systems: [growHungry],
  types: [chore, workplace],
  requests: { cast, craft },
  windows: { crafting },
  hooks: {
    timers: { 'Growth.due': grow },
    types: { food: nourishing },
  },
});
