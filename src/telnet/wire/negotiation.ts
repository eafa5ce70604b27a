import { DO, DONT, IAC, WILL, WONT } from './codes.ts';

/** For each option, between two typed lines. A client that argues with every answer then gets no more. */
const MOST_ANSWERS = 4;

interface OptionState {
  isWanted: boolean;
  isOn: boolean;
  /** Our requests that the client has yet to answer. */
  unanswered: number;
}

/**
 * The options of one end of a connection. As RFC 854 asks, an answer is never answered,
 * and nor is a request for the state that an option is already in.
 */
class Side {
  private readonly options = new Map<number, OptionState>();
  private readonly answers = new Map<number, number>();

  constructor(
    private readonly send: (option: number, isOn: boolean) => void,
    private readonly onEnabled: (option: number) => void,
  ) {}

  isOn(option: number): boolean {
    return this.options.get(option)?.isOn ?? false;
  }

  request(option: number, isWanted: boolean): void {
    const state = this.options.get(option) ?? { isWanted: false, isOn: false, unanswered: 0 };
    const expected = state.unanswered > 0 ? state.isWanted : state.isOn;
    this.options.set(option, state);
    state.isWanted = isWanted;
    if (expected === isWanted) return;
    state.unanswered++;
    this.send(option, isWanted);
  }

  hear(option: number, isYes: boolean): void {
    const state = this.options.get(option);
    const wasOn = state?.isOn ?? false;
    const isOn = isYes && (state?.isWanted ?? false);
    if (state?.unanswered) state.unanswered--;
    else if (isYes === wasOn || !this.answer(option, isOn)) return;
    if (state) state.isOn = isOn;
    if (isOn && !wasOn) this.onEnabled(option);
  }

  forgetAnswers(): void {
    this.answers.clear();
  }

  private answer(option: number, isOn: boolean): boolean {
    const count = this.answers.get(option) ?? 0;
    if (count >= MOST_ANSWERS) return false;
    this.answers.set(option, count + 1);
    this.send(option, isOn);
    return true;
  }
}

/** Agrees on options. Any that has not been requested here is refused. */
export class Negotiation {
  /** What the server does: WILL and WONT. */
  readonly ours: Side;
  /** What the client does: DO and DONT. */
  readonly theirs: Side;

  constructor(write: (bytes: Buffer) => void, onEnabled: (option: number) => void) {
    this.ours = new Side((option, isOn) => write(Buffer.of(IAC, isOn ? WILL : WONT, option)), onEnabled);
    this.theirs = new Side((option, isOn) => write(Buffer.of(IAC, isOn ? DO : DONT, option)), onEnabled);
  }

  hear(verb: number, option: number): void {
    if (verb === DO || verb === DONT) this.ours.hear(option, verb === DO);
    else this.theirs.hear(option, verb === WILL);
  }

  /** A typed line shows that the client is not caught in a loop. */
  noteLine(): void {
    this.ours.forgetAnswers();
    this.theirs.forgetAnswers();
  }
}
