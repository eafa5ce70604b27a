import { defineGame } from 'tickwright';
import { campfire } from './src/campfire.ts';
import { coolDown } from './src/cool-down.ts';

export default defineGame({
  systems: [coolDown],
  types: [campfire],
});
