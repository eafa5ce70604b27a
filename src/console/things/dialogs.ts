import { button, type Child, h } from '../shell/elements.ts';
import { messageOf, toast } from '../shell/notices.ts';
import { amountInput, labelled, recordInput } from './forms.ts';

interface Question {
  readonly title: string;
  readonly body: readonly Child[];
  /** The label of the button that goes ahead. */
  readonly action: string;
  readonly isDangerous?: boolean;
  /** What it throws is shown in the dialog, which stays open. */
  act(): Promise<{ readonly done: string }>;
}

/** Asks before an act, in a dialog. Gives whether the act was done. */
export function askFirst({ title, body, action, isDangerous, act }: Question): Promise<boolean> {
  const problem = h('p', { class: 'problem', role: 'alert' });
  const proceed = h('button', { class: isDangerous ? 'danger' : 'primary' }, action);
  const onsubmit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    proceed.disabled = true;
    try {
      toast((await act()).done);
      dialog.close('done');
    } catch (error) {
      problem.textContent = messageOf(error);
      // The dialog may have been dismissed while the answer was on its way.
      if (!dialog.open) toast(messageOf(error), 'bad');
    }
    proceed.disabled = false;
  };
  const cancel = button('Cancel', () => dialog.close());
  const form = h(
    'form',
    { onsubmit },
    h('h2', {}, title),
    ...body,
    problem,
    h('footer', {}, cancel, proceed),
  );
  const dialog = h('dialog', { class: 'question', 'aria-label': title }, form);
  document.querySelector('main')?.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue === 'done');
    }),
  );
}

/** Asks for a record and an amount, and makes them. */
export function askForRecord(
  title: string,
  action: string,
  act: (made: { record: string; amount: number }) => ReturnType<Question['act']>,
): Promise<boolean> {
  const [[record, suggestions], amount] = [recordInput(), amountInput()];
  record.required = true;
  const body = [labelled('Record', record), suggestions, labelled('Amount', amount)];
  return askFirst({
    title,
    action,
    body,
    act: () => act({ record: record.value.trim(), amount: amount.valueAsNumber }),
  });
}
