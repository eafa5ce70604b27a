import { flattenWidgets, type Window } from '../../client/index.ts';
import { button, h } from '../dom.ts';
import { capitalised } from '../wording.ts';
import { isSpeech, WindowBody, type WindowContext } from './window-body.ts';

function isAllLists({ widgets }: Window): boolean {
  const types = flattenWidgets(widgets).map(({ type }) => type);
  const others = types.filter((type) => type !== 'items');
  return types.length - others.length > 1 && others.every((type) => ['row', 'text', 'button'].includes(type));
}

/** Shows the open window. The rest of the page stays in reach, as walking away is how one closes it. */
export function openWindow(context: WindowContext, giveFocusTo: HTMLElement): HTMLElement {
  const { me } = context;
  const heading = h('h2', { id: 'window-title' });
  const header = h(
    'header',
    {},
    heading,
    button('✕', () => me.dismiss(), { class: 'close', 'aria-label': 'Close window' }),
  );
  const element = h('section', {
    class: 'window',
    role: 'dialog',
    'aria-labelledby': 'window-title',
    tabindex: -1,
    hidden: true,
  });
  let windowBody: WindowBody | undefined;

  function show(window: Window | undefined): void {
    const isTypingElsewhere =
      document.activeElement?.matches('input') && !element.contains(document.activeElement);
    if (!window && element.contains(document.activeElement)) giveFocusTo.focus();
    element.hidden = !window;
    // Widgets that look the same in another window do other things.
    const purpose = window ? `${window.kind} ${window.thing}` : '';
    if (element.dataset.purpose !== purpose) {
      element.dataset.purpose = purpose;
      windowBody = window && new WindowBody(context, window);
      element.replaceChildren(...(windowBody ? [header, windowBody.element, windowBody.outcome] : []));
      if (windowBody && !isTypingElsewhere) element.focus();
    }
    if (!window) return;
    heading.textContent = capitalised(window.title || window.kind);
    element.classList.toggle('speech', isSpeech(window));
    element.classList.toggle('all-lists', isAllLists(window));
    windowBody?.show(window);
  }

  me.on('window', show);
  // A typed command's refusal would be under the window too.
  me.on('reply', (reply) => reply.ok || reply.reason === 'interrupted' || windowBody?.report(reply));
  return element;
}
