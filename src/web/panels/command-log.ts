import type { Client } from '../../client/index.ts';
import { isInRoom } from '../compass.ts';
import { h } from '../dom.ts';

const MOST_LINES = 500;
const MOST_TOASTED = 3;
/** As long as the fade in styles/narrow.css. */
const TOAST_MS = 4400;
const MOST_RECALLED = 100;
/** How far back to look for the line that tells of an event. */
const LINES_IN_A_TICK = 20;
const LISTING =
  /^(You see (\d+ more|.* (here|at \d+,\d+)(, for .*)?)|Exits: .*|There are no obvious exits)\.$/;

/** The log and the command line. */
export class CommandLog {
  readonly log = h('div', { class: 'log', role: 'log', 'aria-label': 'What happened', tabindex: 0 });
  /** The latest lines, over the canvas, for when a phone has no room for the log. */
  readonly toast = h('div', { class: 'toast', role: 'status' });
  readonly input = h('input', {
    'aria-label': 'Command line',
    placeholder: 'Try "help"',
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
    enterkeyhint: 'send',
    onkeydown: (event: KeyboardEvent) => this.recall(event),
  });
  private readonly mode = h(
    'select',
    { 'aria-label': 'What a typed line is' },
    h('option', {}, 'Do'),
    h('option', {}, 'Say'),
  );
  readonly form = h(
    'form',
    { class: 'entry command', onsubmit: (event: SubmitEvent) => this.submit(event) },
    this.mode,
    this.input,
    h('button', {}, 'Send'),
  );
  private isArriving = false;
  /** The log was scrolled back for the player, to the start of a long answer. */
  private isAtAnswer = false;
  private history: string[] = [];
  /** How many lines back the box shows, and what was being typed before that. */
  private recalled = { steps: 0, draft: '' };

  /** `reveal` brings the log on to a phone's screen. */
  constructor(
    private readonly me: Client,
    private readonly reveal: () => void,
  ) {
    me.on('blow', ({ target }) => target?.id === me.self.id && this.leaveAnswer());
    me.on('step', ({ id }) => id === me.self.id && this.leaveAnswer());
    me.on('reply', ({ lines }) => lines.length > 0 && this.leaveAnswer());
    me.on('place', () => {
      this.leaveAnswer();
      this.isArriving = true;
    });
    me.on('tick', () => {
      this.isArriving = false;
    });
    me.on('line', (text) => (this.isArriving ? this.addOnArrival(text) : this.add(text, '')));
    me.on('speech', ({ text }) => this.tint(text, 'speech'));
    me.on('chat', ({ text }) => queueMicrotask(() => this.tint(text, 'chat')));
    me.on('reply', ({ ok, lines }) => ok || this.tint(lines.at(-1) ?? '', 'refused'));
    me.on('presence', ({ name }) => queueMicrotask(() => this.tint(`${name} has logged`, 'chat')));
  }

  draft(text: string): void {
    this.mode.value = 'Do';
    this.input.value = text;
    this.input.focus();
  }

  /** Leaves out what the screen shows already. Typing LOOK gives it all. */
  private addOnArrival(text: string): void {
    const { name, description } = this.me.place;
    if (text.replace(/ \(\d+,\d+\)$/, '') === name) this.add(name, 'place');
    else if (!LISTING.test(text) && !(isInRoom(this.me) && description.includes(text))) this.add(text, '');
  }

  private add(text: string, kind: string): HTMLElement {
    const { log } = this;
    // The log is laid out from its foot, which keeps it at the latest line unless the player scrolls back.
    const lines = log.firstElementChild ?? log.appendChild(h('div'));
    const line = lines.appendChild(h('p', { class: kind }, text));
    if (lines.childElementCount > MOST_LINES) lines.firstElementChild?.remove();
    if (kind === '') this.flash(text);
    return line;
  }

  private flash(text: string): void {
    const { toast } = this;
    const brief = toast.appendChild(h('p', {}, text));
    setTimeout(() => brief.remove(), TOAST_MS);
    if (toast.childElementCount > MOST_TOASTED) toast.firstElementChild?.remove();
  }

  /** An answer that is longer than the log, such as HELP's, is shown from its start. */
  private async command(text: string): Promise<void> {
    const { log, me } = this;
    const [typed, place, wasHidden] = [this.add(text, 'typed'), me.place.key, !log.checkVisibility()];
    const { lines } = await me.command(text);
    if (me.status !== 'playing' || me.place.key !== place || lines.length <= MOST_TOASTED) return;
    if (wasHidden) this.reveal();
    const hiddenPx = log.getBoundingClientRect().top - typed.getBoundingClientRect().top;
    this.isAtAnswer = hiddenPx > 0;
    if (this.isAtAnswer) log.scrollBy(0, -hiddenPx);
  }

  private leaveAnswer(): void {
    if (this.isAtAnswer) this.log.scrollTo(0, 0);
    this.isAtAnswer = false;
  }

  private tint(text: string, kind: string): void {
    const recent = [...this.log.querySelectorAll('p')].slice(-LINES_IN_A_TICK);
    if (text)
      recent.findLast((line) => !line.className && line.textContent.includes(text))?.classList.add(kind);
  }

  private submit(event: SubmitEvent): void {
    event.preventDefault();
    const text = this.input.value.trim();
    if (!text) return;
    this.input.value = '';
    this.history = [...this.history.filter((line) => line !== text), text].slice(-MOST_RECALLED);
    this.recalled.steps = 0;
    this.log.scrollTo(0, 0);
    if (this.mode.value === 'Say') this.me.say(text);
    else void this.command(text);
  }

  private recall(event: KeyboardEvent): void {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const { recalled, history, input } = this;
    if (recalled.steps === 0) recalled.draft = input.value;
    recalled.steps = Math.max(0, Math.min(history.length, recalled.steps + step));
    input.value = history[history.length - recalled.steps] ?? recalled.draft;
  }
}
