import { type Child, h } from '../../web/dom.ts';

export { button, type Child, h, refill } from '../../web/dom.ts';

/** A titled panel. Controls for its heading follow the title in an array. */
export function card(title: string | [string, ...Child[]], ...children: Child[]): HTMLElement {
  const [text, ...controls] = typeof title === 'string' ? [title] : title;
  const heading = h('header', {}, h('h2', {}, text), ...controls);
  return h('section', { class: 'card', 'aria-label': text }, heading, ...children);
}

export const empty = (text: string): HTMLElement => h('p', { class: 'empty' }, text);

export function badge(text: string, tone: 'good' | 'warn' | 'bad' | '' = ''): HTMLElement {
  return h('span', { class: `badge ${tone}` }, text);
}

export const problemLine = (text: string): HTMLElement => h('p', { class: 'problem' }, text);

/** `bdi` keeps a name that is written right to left from turning what is beside it. */
export const nameHeading = (name: string): HTMLElement => h('h2', {}, h('bdi', {}, name));

export const figure = (label: string, value: string): HTMLElement =>
  h('span', { class: 'muted' }, `${label} `, h('b', {}, value));

export const searchBox = (label: string, oninput?: () => unknown): HTMLInputElement =>
  h('input', { type: 'search', 'aria-label': label, placeholder: label, autocomplete: 'off', oninput });

export function joined(children: readonly Child[], between: string): Child[] {
  return children.flatMap((child, at) => (at === 0 ? [child] : [between, child]));
}

/** The children of a `dl`. A fact without a value is left out. */
export function factList(facts: readonly (readonly [label: string, value: Child])[]): HTMLElement[] {
  return facts.flatMap(([label, value]) => (value ? [h('dt', {}, label), h('dd', {}, value)] : []));
}

export const formatCount = (count: number): string => count.toLocaleString('en');
