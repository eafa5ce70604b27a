import { flattenWidgets, numberedButtons } from '../../protocol/windows.ts';
import type { Modal } from '../types.ts';
import { itemsListed } from './read-window.ts';
import type { Window } from './window-types.ts';

/** Sums up the open window for a program that knows only dialogues, containers and trades. */
export function modalOf(window: Window): Modal {
  const widgets = flattenWidgets(window.widgets);
  const keyed = (key: string) =>
    window.kind === 'trade' ? widgets.find((each) => each.key === key) : undefined;
  const contents = widgets.find((each) => each.type === 'items' && each.source === 'contents');
  const agree = keyed('accept') ?? keyed('confirm');
  const tradeKind = keyed('confirm') ? 'trade-confirm' : 'trade-offer';
  const kind = agree ? tradeKind : contents ? 'container' : 'dialogue';
  const said = kind === 'dialogue' ? widgets : [];
  return {
    kind,
    thing: window.thing,
    title: window.thingName || window.title,
    page: kind === 'container' ? 0 : window.revision,
    text: said.flatMap((each) => (each.type === 'text' ? each.text : [])).join('\n'),
    options: numberedButtons(window.widgets).map(({ label }) => label),
    contents: itemsListed(window, contents?.key),
    mine: itemsListed(window, keyed('mine')?.key),
    theirs: itemsListed(window, keyed('theirs')?.key),
    iAccepted: agree?.type === 'button' && agree.disabled,
    theyAccepted: keyed('theyAccepted') !== undefined,
  };
}
