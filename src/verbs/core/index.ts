import type { Verb } from '../verb.ts';
import { put, take } from './containers.ts';
import { drop, get } from './floor.ts';
import { close, hold, junk, open, read, remove, use, wear, wield } from './handling.ts';
import { help } from './help.ts';
import { logout } from './logout.ts';
import { examine, inventory, look, who } from './looking.ts';
import { go, walk } from './moving.ts';
import { say, shout, tell, whisper } from './speaking.ts';
import { choose, dismiss } from './windows.ts';

// biome-ignore format: one line for each family, in the order that HELP lists them
export const coreVerbs: Readonly<Record<string, Verb>> = {
  look, examine, inventory, go, walk,
  get, drop, put, take, junk,
  read, use, open, close,
  hold, wear, wield, remove,
  say, tell, whisper, shout,
  choose, dismiss,
  who, logout, help,
};
