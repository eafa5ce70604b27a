/**
 * Every link mounts its page afresh. This gives a function that puts a kept element on the new page, with the
 * focus and the scrolling that it had, which a browser forgets when an element is taken out.
 */
export function keep(element: HTMLElement): (root: HTMLElement) => void {
  const scrolls = new Map<Element, number>();
  let focused: HTMLElement | undefined;
  const noteScroll = ({ target }: Event): void => {
    if (target instanceof Element && target.isConnected) scrolls.set(target, target.scrollTop);
  };
  element.addEventListener('scroll', noteScroll, { capture: true, passive: true });
  addEventListener('focusin', ({ target }) => {
    focused = target as HTMLElement;
  });
  return (root) => {
    root.append(element);
    for (const [scroller, top] of scrolls) {
      if (scroller.isConnected) scroller.scrollTop = top;
      else scrolls.delete(scroller);
    }
    if (focused && element.contains(focused)) focused.focus({ preventScroll: true });
  };
}
