type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => unknown)>;

export type Child = Node | string | false | undefined;

/** Makes an element. A string child is always text, and never markup. `onclick` and the like are listeners. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value as EventListener);
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? '' : String(value));
  }
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export function button(
  label: string,
  onclick: (event: MouseEvent) => unknown,
  attributes: Attributes = {},
): HTMLButtonElement {
  return h('button', { type: 'button', onclick, ...attributes }, label);
}

/**
 * Gives an element new children, and keeps each old one that is just the same, so that a tick does not take a
 * button from under a finger or the focus. A kept child keeps its listeners: what they close over must show in it.
 */
export function refill(parent: HTMLElement, children: readonly (Element | false | undefined)[]): void {
  const hadFocus = parent.contains(document.activeElement);
  const spare = [...parent.children];
  const next = children.flatMap((child) => {
    const same = child ? spare.findIndex((old) => old.isEqualNode(child)) : -1;
    return same < 0 ? child || [] : spare.splice(same, 1);
  });
  for (const old of spare) old.remove();
  for (const [index, child] of next.entries()) {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  }
  if (hadFocus && !parent.contains(document.activeElement)) {
    parent.tabIndex = -1;
    parent.focus({ preventScroll: true });
  }
}

/** One box and one button. */
export function entry(label: string, action: string, submit: (text: string) => unknown): HTMLFormElement {
  const input = h('input', { 'aria-label': label, placeholder: label, autocomplete: 'off', required: true });
  const onsubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    submit(input.value.trim());
    input.value = '';
  };
  return h('form', { class: 'entry', onsubmit }, input, h('button', {}, action));
}

export const remark = (text: string): HTMLElement => h('p', { class: 'remark' }, text);
