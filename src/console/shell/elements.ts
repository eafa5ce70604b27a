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

export const formatCount = (count: number): string => count.toLocaleString('en');
