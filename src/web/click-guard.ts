/** As long as most systems allow between the halves of a double click. */
const SETTLE_MS = 500;
/** How far a hand drifts between those halves, and how far a browser moves a tap to find a button. */
const SLACK_PX = 16;
/** The things that lie over other controls. */
const COVERS = 'dialog, .window, .notice';

type Boxes = Map<Element, DOMRect>;

const isNear = (one: DOMRect, other: DOMRect, slack = SLACK_PX): boolean =>
  Math.max(one.left, other.left) - Math.min(one.right, other.right) <= slack &&
  Math.max(one.top, other.top) - Math.min(one.bottom, other.bottom) <= slack;

function boxesOf(selector: string): Boxes {
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const boxes = [...document.querySelectorAll(selector)].map(
    (element) => [element, element.getBoundingClientRect()] as const,
  );
  return new Map(boxes.filter(([, box]) => box.width > 0 && isNear(box, screen)));
}

const measure = (): Record<'buttons' | 'covers', Boxes> => ({
  buttons: boxesOf('button'),
  covers: boxesOf(COVERS),
});

function arrivals(before: Boxes, now: Boxes): DOMRect[] {
  return [...now].flatMap(([element, box]) => {
    const old = before.get(element);
    return old && Math.hypot(old.x - box.x, old.y - box.y) < SLACK_PX / 2 ? [] : box;
  });
}

function isUncovered(point: DOMRect, before: Boxes, now: Boxes): boolean {
  const covers = (box: DOMRect | undefined): boolean => box !== undefined && isNear(box, point, 0);
  return [...before].some(([element, box]) => covers(box) && !covers(now.get(element)));
}

/** An animation ends by itself, and changes no attribute that `refill` would compare. */
function suspend(controls: Boxes, isAffected: (box: DOMRect) => boolean): void {
  for (const [control, box] of controls) {
    if (isAffected(box)) control.animate({ pointerEvents: ['none', 'none'] }, SETTLE_MS);
  }
}

/**
 * Sees that nothing takes a click just after it has appeared under the pointer: a new button, one that moved
 * there, or what a closed menu or window has uncovered. Keys are never held up.
 */
export function guardClicks(): void {
  let pointer = new DOMRect(-innerWidth, 0);
  let isFinger = matchMedia('(pointer: coarse)').matches;
  let known = measure();

  function notePointer({ clientX, clientY, pointerType }: PointerEvent): void {
    pointer = new DOMRect(clientX, clientY);
    isFinger = pointerType !== 'mouse';
  }

  function noteChanges(): void {
    const before = known;
    known = measure();
    const arrived = arrivals(before.buttons, known.buttons);
    // A finger may be about to land anywhere, and its tap would go to a suspended button's neighbour.
    if (isFinger) suspend(known.buttons, (box) => arrived.some((other) => isNear(box, other)));
    else suspend(known.buttons, (box) => arrived.includes(box) && isNear(box, pointer));
    if (isUncovered(pointer, before.covers, known.covers))
      suspend(boxesOf('button, canvas'), (box) => isNear(box, pointer));
  }

  function noteScroll(): void {
    known = measure();
  }

  addEventListener('pointermove', notePointer, true);
  addEventListener('pointerdown', notePointer, true);
  addEventListener('scroll', noteScroll, true);
  new MutationObserver(noteChanges).observe(document.body, {
    subtree: true,
    childList: true,
    attributes: true,
  });
}

/** For the canvas, whose things are no elements: whether a click is the second half of a double click. */
export const isRepeatOf = (first: MouseEvent, click: MouseEvent): boolean =>
  click.timeStamp - first.timeStamp < SETTLE_MS &&
  Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY) <= SLACK_PX;
