import type { Content } from '../../content/content.ts';
import { foldName } from '../../protocol/names.ts';
import { findAccounts } from '../../store/account-tables.ts';
import { isParserWord } from '../../verbs/matching/matcher.ts';
import type { Context } from '../context.ts';
import { ClientRefused } from '../sessions/messages.ts';
import { lookAlikeKeys, looksLike, mixesScripts } from './look-alikes.ts';

/** The world's own sentences start with these, as in "Someone shouts". */
const NARRATORS = ['YOU', 'SOMEONE'];

const npcWordsByContent = new WeakMap<Content, ReadonlyMap<string, string>>();

/** What the creatures and speakers of a game are called, by folded name. */
export function npcWordsOf(content: Content): ReadonlyMap<string, string> {
  const known = npcWordsByContent.get(content);
  if (known) return known;
  const words = new Map<string, string>();
  for (const { isNpc, dialogue, aliases, name } of content.archetypes.values()) {
    if (!isNpc && !dialogue) continue;
    for (const alias of aliases) words.set(foldName(alias), alias[0] + alias.slice(1).toLowerCase());
    words.set(foldName(name), name);
  }
  npcWordsByContent.set(content, words);
  return words;
}

export function nameTaken(): ClientRefused {
  return new ClientRefused('name-taken', 'That name is taken.');
}

/** Decides whether a new account or a guest may have a name. An account that exists is never asked. */
export class NewNames {
  constructor(
    private readonly context: Context,
    /** The name of the guest who is playing here under a folded name, if one is. */
    private readonly guestNamed: (key: string) => string | undefined,
  ) {}

  async check(name: string): Promise<void> {
    const keys = lookAlikeKeys(name);
    this.checkWord(name, keys);
    const accounts = await findAccounts(this.context.database, keys);
    const others = [
      ...accounts.map((each) => each.name),
      ...keys.flatMap((key) => this.guestNamed(key) ?? []),
    ];
    if (others.some((other) => foldName(other) === keys[0])) throw nameTaken();
    if (others.some((other) => looksLike(name, other)))
      throw new ClientRefused('name-taken', "That name looks too much like another player's.");
  }

  private checkWord(name: string, keys: readonly string[]): void {
    if (mixesScripts(name)) throw new ClientRefused('bad-name', 'A name cannot mix alphabets.');
    const word = keys[0].toUpperCase();
    if (isParserWord(word) || NARRATORS.includes(word))
      throw new ClientRefused('bad-name', `The game uses the word "${name}" itself. Choose another name.`);
    const npcWords = npcWordsOf(this.context.runner.game.world.content);
    if (keys.flatMap((key) => npcWords.get(key) ?? []).some((npc) => looksLike(name, npc)))
      throw new ClientRefused('bad-name', `Someone in the game is called "${name}". Choose another name.`);
  }
}
