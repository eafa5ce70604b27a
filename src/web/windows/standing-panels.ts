import { flattenWidgets, type Window } from '../../client/index.ts';
import { h, refill } from '../dom.ts';
import { capitalised } from '../wording.ts';
import { WindowBody, type WindowContext } from './window-body.ts';

/** On a smaller screen a panel leaves little room for the world, so they start folded and open one at a time. */
const ROOMY = '(min-width: 761px) and (min-height: 501px)';

const asksForAnswer = ({ widgets }: Window): boolean =>
  flattenWidgets(widgets).some((widget) => widget.type === 'button' && widget.primary);

function panelView(context: WindowContext, first: Window): (panel: Window) => HTMLElement {
  const [windowBody, title] = [new WindowBody(context, first), h('summary')];
  const isRoomy = matchMedia(ROOMY).matches;
  const attributes = {
    class: 'standing',
    'data-kind': first.kind,
    open: isRoomy,
    name: !isRoomy && 'standing',
  };
  const element = h('details', attributes, title, windowBody.element, windowBody.outcome);
  return (panel) => {
    element.ariaLabel = title.textContent = capitalised(panel.title || panel.kind);
    windowBody.show(panel);
    return element;
  };
}

/** The standing panels, beside the scene or above it. A click on a title folds one away. */
export function standingPanels(context: WindowContext): HTMLElement {
  const element = h('aside', { class: 'standing-panels' });
  let views = new Map<string, ReturnType<typeof panelView>>();
  context.me.on('panels', (panels) => {
    const asking = panels.findIndex((panel) => !views.has(panel.kind) && asksForAnswer(panel));
    views = new Map(panels.map((panel) => [panel.kind, views.get(panel.kind) ?? panelView(context, panel)]));
    const shown = panels.map((panel) => views.get(panel.kind)?.(panel));
    refill(element, shown);
    shown[asking]?.toggleAttribute('open', true);
    shown[asking]?.scrollIntoView({ block: 'nearest' });
  });
  return element;
}
