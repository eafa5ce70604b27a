import { stripVTControlCharacters } from 'node:util';
import type { ClientEvents, Farewell } from '../client/index.ts';
import type { Limits } from '../problems/limits.ts';
import type { Hello } from '../protocol/hello.ts';
import { oneLine } from '../protocol/text.ts';
import { readGmcp, Supports } from './gmcp/supports.ts';
import { LinkedClient, type SessionContext } from './linked-client.ts';
import { type Login, login, type Question } from './login.ts';
import { Player } from './player.ts';
import { choosePreference } from './preferences.ts';
import { telnetSentences as say } from './sentences.ts';
import type { Terminal } from './terminal.ts';
import type { Colour } from './text/colours.ts';

/** The server's own throttles go on counting across connections. */
const MOST_TRIES = 5;
/** After these the player may try again. */
const RETRIES = new Set(['bad-login', 'bad-name', 'name-taken', 'weak-password']);

export interface DialogueOwner extends SessionContext {
  /** A link has opened or closed. While there is one, it stands for the socket in the server's counts. */
  linked(isLinked: boolean): void;
  entered(): void;
  showSoon(): void;
  end(text: string, limit?: keyof Limits): void;
}

/** Takes a telnet player from the greeting, through the login, into the game and out of it. */
export class Dialogue {
  private readonly supports = new Supports();
  private login: Login;
  private question: Question | undefined;
  private client: LinkedClient | undefined;
  private player: Player | undefined;
  /** What was typed while the server checked a login. */
  private typedAhead: string[] = [];
  private tries = 0;

  constructor(
    private readonly owner: DialogueOwner,
    private readonly terminal: Terminal,
  ) {
    this.login = login(owner.host);
  }

  begin(): void {
    const { words } = this.owner.host;
    this.terminal.print([{ text: say.greeting(words, { game: say.gameName(words) }), isProse: true }]);
    this.answer('');
  }

  typed(raw: string): void {
    const { player, question, owner } = this;
    if (question?.isSecret) {
      this.answer(raw);
      return;
    }
    const line = oneLine(stripVTControlCharacters(raw));
    // Before the login a word alone is a name.
    const mayChoose = player || (question && line.includes(' '));
    const chosen = mayChoose && choosePreference(this.terminal.capabilities, owner.host.words, line);
    if (chosen) this.tell(chosen, 'notice');
    else if (question) this.answer(line);
    else if ((player?.waitingCommands ?? this.typedAhead.length) >= owner.host.limits.telnetBurst)
      owner.end(say.tooFast(owner.host.words), 'telnetBurst');
    else if (player) player.run(line).catch(owner.host.failed);
    else this.typedAhead.push(line);
  }

  /** Says something that is not the world's, and prompts again. */
  tell(text: string, colour: Colour): void {
    this.player?.showLines();
    this.terminal.print([{ text, colour }]);
    this.player?.promptSoon();
    if (this.question) this.terminal.prompt([{ text: this.question.prompt }]);
  }

  gmcpEnabled(): void {
    this.player?.gmcp.startAgain();
  }

  gmcpHeard(text: string): void {
    const message = readGmcp(text);
    if (message.name === 'core.ping') this.terminal.sendGmcp('Core.Ping');
    else if (this.supports.hear(message)) this.player?.gmcp.startAgain();
    else this.player?.gmcp.answer(message);
    this.owner.showSoon();
  }

  show(): void {
    this.player?.show();
  }

  /** Leaves the world as a dropped connection does, unless the world has closed the link already. */
  close(): void {
    this.player?.showLines();
    this.client?.close();
    this.client = this.player = this.question = undefined;
  }

  private answer(line: string): void {
    const step = this.login.next(line);
    this.question = step.done ? undefined : step.value;
    this.terminal.hideTyping(this.question?.isSecret ?? false);
    if (!step.done) this.ask(step.value);
    else if (step.value) this.enter(step.value);
    else this.owner.end('');
  }

  private ask({ complaint, prompt }: Question): void {
    if (complaint) this.terminal.print([{ text: complaint, isProse: true }]);
    this.terminal.prompt([{ text: prompt }]);
  }

  private enter(hello: Partial<Hello>): void {
    const { owner } = this;
    this.client = new LinkedClient(owner);
    const { me } = this.client;
    const player = new Player(me, this.terminal, owner.host, this.supports, owner.showSoon);
    me.on('ready', () => this.player || this.beginPlay(player, me.session.name));
    me.on('close', (farewell) => this.parted(farewell));
    me.on('disconnect', (farewell) => this.parted(farewell));
    owner.linked(true);
    this.client.open(hello);
  }

  private beginPlay(player: Player, name: string): void {
    this.player = player;
    this.owner.entered();
    this.terminal.print([{ text: `${say.welcome(this.owner.host.words, { name })}\n`, colour: 'notice' }]);
    player.promptSoon();
    for (const line of this.typedAhead.splice(0)) this.typed(line);
  }

  private parted(farewell: ClientEvents['disconnect'][0]): void {
    if (!this.player && RETRIES.has(farewell.reason)) this.tryAgain(farewell);
    else this.owner.end(this.lastWords(farewell));
  }

  private lastWords({ reason, text, url }: ClientEvents['disconnect'][0]): string {
    const { words } = this.owner.host;
    if (url) return `${text} ${say.cannotFollow(words, { host: new URL(url).hostname })}`;
    if (reason === 'restarting') return `${text} ${say.comeBack(words)}`;
    return reason === 'connection-lost' ? say.connectionLost(words) : text;
  }

  private tryAgain({ text }: Farewell): void {
    const { owner } = this;
    this.close();
    this.typedAhead = [];
    owner.linked(false);
    this.terminal.print([{ text, colour: 'refusal' }]);
    this.login = login(owner.host);
    if (++this.tries < MOST_TRIES) this.answer('');
    else owner.end(say.tooManyTries(owner.host.words));
  }
}
