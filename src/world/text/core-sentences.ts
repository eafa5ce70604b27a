import { adminSentences } from './core-sentences/admin.ts';
import { commandSentences } from './core-sentences/commands.ts';
import { helpSentences } from './core-sentences/help.ts';
import { instanceSentences } from './core-sentences/instances.ts';
import { listSentences } from './core-sentences/lists.ts';
import { nameSentences, useNames } from './core-sentences/names.ts';
import { parcelSentences } from './core-sentences/parcels.ts';
import { directionNames, placeSentences } from './core-sentences/places.ts';
import { refusalSentences } from './core-sentences/refusals.ts';
import { speechSentences } from './core-sentences/speech.ts';
import { tableSentences } from './core-sentences/tables.ts';
import { thingSentences } from './core-sentences/things.ts';
import type { Keyed } from './sentences.ts';

/** Every sentence of the core that a player can read. */
export const coreSentences: readonly Keyed[] = [
  nameSentences,
  useNames,
  directionNames,
  placeSentences,
  instanceSentences,
  thingSentences,
  speechSentences,
  refusalSentences,
  commandSentences,
  listSentences,
  tableSentences,
  helpSentences,
  parcelSentences,
  adminSentences,
].flatMap(Object.values);
