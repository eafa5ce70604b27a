import type { Window } from '../../client/index.ts';
import { h, refill } from '../dom.ts';
import { capitalised } from '../wording.ts';
import { Sheet, type SheetContext } from './sheet.ts';

/** On a smaller screen a panel would hide the world, so it starts folded. */
const ROOMY = '(min-width: 761px) and (min-height: 501px)';

function panelView(context: SheetContext, first: Window): (panel: Window) => HTMLElement {
  const [sheet, title] = [new Sheet(context, first), h('summary')];
  const attributes = { class: 'standing', 'data-kind': first.kind, open: matchMedia(ROOMY).matches };
  const element = h('details', attributes, title, sheet.body, sheet.outcome);
  return (panel) => {
    element.ariaLabel = title.textContent = capitalised(panel.title || panel.kind);
    sheet.show(panel);
    return element;
  };
}

/** The standing panels, down one side of the scene. A click on a title folds one away. */
export function standingPanels(context: SheetContext): HTMLElement {
  const element = h('aside', { class: 'standing-panels' });
  let views = new Map<string, ReturnType<typeof panelView>>();
  context.me.on('panels', (panels) => {
    views = new Map(panels.map((panel) => [panel.kind, views.get(panel.kind) ?? panelView(context, panel)]));
    refill(
      element,
      panels.map((panel) => views.get(panel.kind)?.(panel)),
    );
  });
  return element;
}
