import type { FieldInfo, FieldValue } from '../../../server/admin/world/types.ts';
import { button, h } from '../../shell/elements.ts';
import { messageOf } from '../../shell/notices.ts';
import { newElementId } from '../../things/forms.ts';
import { type Editor, editorFor } from './editors.ts';

/** One field that can be edited. It follows the live value until someone starts to change it. */
export class FieldForm {
  readonly element: HTMLFormElement;
  private readonly editor: Editor;
  private readonly problem = h('p', { class: 'problem', role: 'alert', id: newElementId() });
  private readonly buttons: HTMLElement;
  private live: FieldValue;
  /** The JSON of what was last written to the editor. */
  private written: string | undefined;
  /** Counts changes by hand since the last save. */
  private changes = 0;
  /** Someone has gone to the field, and a new value would move their caret. */
  private isHeld = false;

  constructor(
    field: FieldInfo,
    label: string,
    private readonly save: (value: FieldValue) => Promise<unknown>,
  ) {
    this.live = field.default;
    this.editor = editorFor(field, label);
    const [submit, undo] = [h('button', { class: 'primary' }, 'Save'), button('Undo', () => this.undo())];
    this.buttons = h('span', { class: 'row', hidden: true }, submit, undo);
    const listeners = {
      onsubmit: (event: SubmitEvent) => this.submit(event),
      oninput: () => this.setChanges(this.changes + 1),
      onkeydown: (event: KeyboardEvent) => this.onKey(event),
      onfocusin: () => this.hold(true),
      onpointerdown: () => this.hold(true),
      onfocusout: () => this.hold(false),
    };
    const parts = [this.editor.element, this.buttons, this.problem];
    this.element = h('form', { class: 'field-form', novalidate: true, ...listeners }, ...parts);
  }

  show(live: FieldValue): void {
    this.live = live;
    if (this.changes === 0 && !this.isHeld && JSON.stringify(live) !== this.written) this.write();
  }

  private write(): void {
    this.written = JSON.stringify(this.live);
    this.editor.write(this.live);
  }

  private hold(isHeld: boolean): void {
    this.isHeld = isHeld;
  }

  private controls(): HTMLInputElement[] {
    return [...this.element.querySelectorAll<HTMLInputElement>('input, select, textarea')];
  }

  private setChanges(changes: number): void {
    if (changes === 0 && this.buttons.contains(document.activeElement)) this.controls()[0]?.focus();
    this.changes = changes;
    this.buttons.hidden = changes === 0;
    this.isHeld &&= changes > 0;
    this.report('');
  }

  private report(problem: string): void {
    this.problem.textContent = problem;
    for (const control of this.controls()) {
      control.ariaInvalid = problem ? 'true' : null;
      control.setAttribute('aria-describedby', this.problem.id);
    }
  }

  private undo(): void {
    this.write();
    this.setChanges(0);
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') this.undo();
    const isEnter = event.key === 'Enter' && !event.shiftKey && !event.isComposing;
    if (!isEnter || !(event.target instanceof HTMLTextAreaElement)) return;
    event.preventDefault();
    this.element.requestSubmit();
  }

  private async submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { changes } = this;
    const invalid = this.controls().find((control) => !control.validity.valid);
    if (invalid) return this.report(invalid.validationMessage);
    if (changes === 0 || this.element.ariaBusy) return;
    this.element.ariaBusy = 'true';
    try {
      await this.save(this.editor.read());
      this.written = undefined;
      // More may have been typed while the answer was on its way.
      if (this.changes === changes) this.setChanges(0);
    } catch (error) {
      this.report(messageOf(error));
    }
    this.element.ariaBusy = null;
  }
}
