import { h } from './elements.ts';

const TOAST_MS = 6000;

export const toasts = h('div', { class: 'toasts', role: 'status' });
export const banner = h('p', { class: 'banner', role: 'alert', hidden: true });

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Says for a few seconds how an act ended. */
export function toast(text: string, tone: 'good' | 'bad' = 'good'): void {
  const element: HTMLElement = h('p', { class: `toast ${tone}`, onclick: () => element.remove() }, text);
  toasts.append(element);
  setTimeout(() => element.remove(), TOAST_MS);
}

/** A request that was given up with its page is no error. */
export function toastError(error: unknown): void {
  if (!(error instanceof DOMException && error.name === 'AbortError')) toast(messageOf(error), 'bad');
}

const troubles = new Map<object, string>();

/** The banner stays up for as long as any source has a trouble. */
export function setTrouble(source: object, trouble: string | undefined): void {
  if (trouble === undefined) troubles.delete(source);
  else troubles.set(source, trouble);
  banner.textContent = [...new Set(troubles.values())].join('\n');
  banner.hidden = troubles.size === 0;
}
