import type { Modal } from '../../client/index.ts';
import { button, h, refill } from '../dom.ts';
import { capitalised } from '../wording.ts';
import { containerSheet } from './container.ts';
import { dialogueSheet } from './dialogue.ts';
import type { Desk, Sheet } from './parts.ts';
import { tradeSheet } from './trade.ts';

const sheets: Record<Modal['kind'], Sheet> = {
  dialogue: dialogueSheet,
  container: containerSheet,
  'trade-offer': tradeSheet,
  'trade-confirm': tradeSheet,
};

/** Shows the server's modal. The rest of the page stays in reach, as walking away is how one closes it. */
export function modalWindow(desk: Desk, giveFocusTo: HTMLElement): HTMLElement {
  const { me } = desk;
  const [heading, body] = [h('h2', { id: 'window-title' }), h('div', { class: 'sheet' })];
  const element = h(
    'section',
    { class: 'window', role: 'dialog', 'aria-labelledby': 'window-title', tabindex: -1, hidden: true },
    h(
      'header',
      {},
      heading,
      button('✕', () => me.dismiss(), { 'aria-label': 'Close window' }),
    ),
    body,
  );

  /** Its words change when the other side answers, which must not take a button from under a click. */
  function keepingFooter(part: Element | false | undefined): Element | false | undefined {
    const footer = body.querySelector('footer');
    if (!(footer && part instanceof Element && part.matches('footer'))) return part;
    refill(footer, [...part.children]);
    return footer;
  }

  function show(): void {
    const { modal } = me;
    const wasHidden = element.hidden;
    if (!modal && element.contains(document.activeElement)) giveFocusTo.focus();
    element.hidden = !modal;
    // Rows that look the same in another window do other things.
    const purpose = `${modal?.kind} ${modal?.thing}`;
    if (element.dataset.purpose !== purpose) body.replaceChildren();
    element.dataset.purpose = purpose;
    if (!modal) return;
    heading.textContent = modal.kind.startsWith('trade')
      ? `Trading with ${modal.title}`
      : capitalised(modal.title);
    refill(body, sheets[modal.kind](desk, modal).map(keepingFooter));
    if (wasHidden && !document.activeElement?.matches('input')) element.focus();
  }

  me.on('modal', show);
  me.on('inventory', show);
  return element;
}
