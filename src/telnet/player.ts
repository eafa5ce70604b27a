import type { Client } from '../client/index.ts';
import { type Display, runCommand } from '../client/terminal/run-command.ts';
import { showWindows } from '../client/terminal/windows.ts';
import { GmcpFeed } from './gmcp/feed.ts';
import type { Supports } from './gmcp/supports.ts';
import type { TelnetHost } from './host.ts';
import { helpLines } from './preferences.ts';
import type { Terminal } from './terminal.ts';
import { LineStyles } from './text/line-styles.ts';
import { promptOf, readVitals } from './vitals.ts';

const HELP = /^(help|commands|\?)$/i;

/** Shows the game on a terminal: its lines and windows, then a prompt, with GMCP beside them. */
export class Player implements Display {
  readonly gmcp: GmcpFeed;
  /** Typed, and not yet answered. */
  waitingCommands = 0;
  private readonly styles: LineStyles;
  private fields: ReadonlyMap<string, string> = new Map();
  private told: string[] = [];
  private isPromptDue = false;

  constructor(
    private readonly me: Client,
    private readonly terminal: Terminal,
    private readonly host: TelnetHost,
    supports: Supports,
    private readonly showSoon: () => void,
  ) {
    this.styles = new LineStyles(me, host.words);
    this.gmcp = new GmcpFeed(
      me,
      host,
      (name) => terminal.hasGmcp && supports.has(name),
      (name, body) => terminal.sendGmcp(name, body),
    );
    showWindows(me, this);
    me.on('line', (text) => this.print(text));
    me.on('tick', showSoon);
    me.on('welcome', () => {
      this.fields = host.vitals();
    });
  }

  get width(): number {
    return this.terminal.capabilities.width;
  }

  print(text: string): void {
    this.told.push(text);
    this.promptSoon();
  }

  printMap(map: string): void {
    const [title, ...rows] = map.split('\n');
    this.showLines();
    this.terminal.print([{ text: title, colour: 'title' }, ...rows.map((text) => ({ text, isMap: true }))]);
  }

  promptSoon(): void {
    this.isPromptDue = true;
    this.showSoon();
  }

  async run(command: string): Promise<void> {
    this.waitingCommands++;
    if (command) await runCommand(this.me, this, command);
    if (HELP.test(command)) this.print(helpLines(this.host.words).join('\n'));
    this.waitingCommands--;
    this.promptSoon();
  }

  showLines(): void {
    this.terminal.print(this.styles.apply(this.told.splice(0)));
  }

  /** GMCP goes first, so that a client's triggers find it up to date. */
  show(): void {
    if (this.me.status !== 'playing') return;
    const vitals = readVitals(this.me.self, this.fields);
    this.gmcp.update(vitals);
    this.showLines();
    if (this.isPromptDue) this.terminal.prompt(promptOf(vitals));
    this.isPromptDue = false;
  }
}
