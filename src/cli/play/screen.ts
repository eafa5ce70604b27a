import { clearScreenDown, createInterface, cursorTo, type Interface, moveCursor } from 'node:readline';
import { printable } from '../../protocol/text.ts';

/** Standard input and output. On a terminal, the game's lines appear above what is being typed. */
export class Screen {
  readonly isInteractive = Boolean(process.stdin.isTTY && process.stdout.isTTY);
  private reader: Interface | undefined;

  /** Ends with the input, on Ctrl-C, or at `stopReading`. */
  async *commands(): AsyncIterable<string> {
    const output = this.isInteractive ? process.stdout : undefined;
    this.reader = createInterface({ input: process.stdin, output, historySize: 200 });
    this.reader.once('close', () => {
      if (this.isInteractive) this.erasePrompt();
      this.reader = undefined;
    });
    this.reader.prompt();
    for await (const line of this.reader) {
      this.reader?.prompt(true);
      if (line.trim()) yield line.trim();
    }
  }

  stopReading(): void {
    this.reader?.close();
    // A pipe that its writer holds open would keep the process alive.
    process.stdin.destroy();
  }

  print(text: string): void {
    const line = `${printable(text)}\n`;
    if (!this.isInteractive || !this.reader) {
      process.stdout.write(line);
      return;
    }
    // The prompt redraws itself from as many rows up as it last took, so leave it that many.
    const { rows } = this.reader.getCursorPos();
    this.erasePrompt();
    process.stdout.write(line + '\n'.repeat(rows));
    this.reader.prompt(true);
  }

  private erasePrompt(): void {
    moveCursor(process.stdout, 0, -(this.reader?.getCursorPos().rows ?? 0));
    cursorTo(process.stdout, 0);
    clearScreenDown(process.stdout);
  }
}
