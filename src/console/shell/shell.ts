import { h } from './elements.ts';
import { LatestTask } from './latest-task.ts';
import { banner, toastError, toasts } from './notices.ts';
import { currentAddress, hrefOf, type Page } from './router.ts';
import { statusLine } from './status.ts';

/** Draws the bar, and under it the page that the address names, or else the first. */
export function startShell(pages: readonly Page[]): void {
  // The key has been exchanged for a cookie, and must not be copied or bookmarked with the address.
  history.replaceState(null, '', location.pathname + location.hash);
  const links = pages.map(({ name, title }) => h('a', { href: hrefOf([name]) }, title));
  const brand = h('h1', {}, 'Tickwright');
  const bar = h('header', { class: 'bar' }, brand, h('nav', {}, ...links), statusLine());
  document.body.append(bar, banner, h('main'), toasts);

  const visit = new LatestTask();
  async function mount(): Promise<void> {
    const signal = visit.restart();
    const { path, query } = currentAddress();
    const page = pages.find(({ name }) => name === path[0]) ?? pages[0];
    for (const [index, link] of links.entries()) link.ariaCurrent = pages[index] === page ? 'page' : null;
    document.title = `${page.title} · Tickwright console`;
    const root = h('main', { class: `page-${page.name}` });
    document.querySelector('main')?.replaceWith(root);
    await page.mount(root, { path: path.slice(1), query, signal });
  }
  addEventListener('hashchange', mount);
  addEventListener('unhandledrejection', ({ reason }) => toastError(reason));
  void mount();
}
