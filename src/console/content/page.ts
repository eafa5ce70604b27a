import './content.css';
import type { ReloadResult } from '../../server/admin/web-console/shapes.ts';
import { get, post } from '../shell/api.ts';
import { button, card, h } from '../shell/elements.ts';
import { messageOf, toast } from '../shell/notices.ts';
import { poll } from '../shell/poll.ts';
import type { Page, Route } from '../shell/router.ts';
import { reloadReport } from './last-reload.ts';
import { RecordsCard } from './records.ts';

const EVERY_MS = 1000;
const FORCING = 'Apply the files despite their new warnings, dropped zones or cost to players?';

function mount(root: HTMLElement, route: Route): void {
  const records = new RecordsCard(route);
  const report = h(
    'div',
    {},
    h('p', { class: 'muted' }, 'Nothing has been reloaded since the server started.'),
  );
  const reloadButton = button('Reload the files', () => reload(false), { class: 'primary' });
  const forceButton = button('Force it', () => confirm(FORCING) && reload(true), {
    class: 'danger',
    hidden: true,
  });
  root.append(card(['Last reload', forceButton, reloadButton], report), records.element);

  let shownMs: number | undefined;
  // Edits also come by `--watch` and `admin reload`.
  const refresh = poll(route.signal, EVERY_MS, async () => {
    const last = await get<ReloadResult | null>('/content/reload', { after: shownMs }, route.signal);
    if (last) {
      report.replaceChildren(reloadReport(last));
      forceButton.hidden = !last.canBeForced;
    }
    if (last?.isApplied || shownMs === undefined) await records.load();
    shownMs = last?.atMs ?? shownMs ?? 0;
  });

  async function reload(force: boolean): Promise<void> {
    reloadButton.disabled = forceButton.disabled = true;
    await post<{ done: string }>('/reload', { force }).then(
      ({ done }) => toast(done),
      (error) => toast(messageOf(error).split('\n')[0], 'bad'),
    );
    reloadButton.disabled = forceButton.disabled = false;
    refresh();
  }
}

export const contentPage: Page = { name: 'content', title: 'Content', mount };
