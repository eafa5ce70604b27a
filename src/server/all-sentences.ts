import { socialHelp, socialSentences } from '../social/sentences.ts';
import { telnetSentences } from '../telnet/sentences.ts';
import type { Keyed } from '../world/text/sentences.ts';
import { serverSentences } from './sentences.ts';

/** What players are told from outside the world. A game rewords these as it does the core's. */
export const outsideSentences: readonly Keyed[] = [
  socialSentences,
  socialHelp,
  serverSentences,
  telnetSentences,
].flatMap(Object.values);
