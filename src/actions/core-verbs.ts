import type { Verb } from './verb.ts';
import { put, take } from './verbs/containers.ts';
import { drop, get } from './verbs/floor.ts';
import { close, hold, junk, open, read, remove, use, wear, wield } from './verbs/handling.ts';
import { help } from './verbs/help.ts';
import { logout } from './verbs/logout.ts';
import { examine, inventory, look, who } from './verbs/looking.ts';
import { go, walk } from './verbs/moving.ts';
import { say, shout, tell, whisper } from './verbs/speaking.ts';
import { choose, dismiss } from './verbs/windows.ts';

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
