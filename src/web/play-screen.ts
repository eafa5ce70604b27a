import type { Client } from '../client/index.ts';
import { isInRoom } from './compass.ts';
import { button, h } from './dom.ts';
import { Interactions } from './interactions.ts';
import { watchKeyboard } from './keyboard.ts';
import { CommandLog } from './panels/command-log.ts';
import { connectionStats } from './panels/connection-stats.ts';
import { friendsPanel } from './panels/friends.ts';
import { Inspector } from './panels/inspector.ts';
import { Menu } from './panels/menu.ts';
import { nearbyPanel } from './panels/nearby.ts';
import { deathNotice, notice } from './panels/notice.ts';
import { packPanel } from './panels/pack.ts';
import { profile } from './panels/profile.ts';
import { Tabs } from './panels/tabs.ts';
import { tradeRequests } from './panels/trade-requests.ts';
import { worldsPanel } from './panels/worlds.ts';
import { watchPointer } from './view/pointer.ts';
import { WorldCanvas } from './view/world-canvas.ts';
import type { Visit } from './visit.ts';
import { standingPanels } from './windows/standing-panels.ts';
import { openWindow } from './windows/window.ts';

/** As in styles/narrow.css. */
const NARROW = '(max-width: 760px)';

/** Makes the whole screen for one client. Call it before the client connects, so that nothing is missed. */
export function playScreen(me: Client, visit: Visit): HTMLElement {
  const [worldCanvas, menu, commandLog] = [
    new WorldCanvas(me, visit),
    new Menu(),
    new CommandLog(me, (): void => tabs.choose('Log')),
  ];
  const [title, aiming] = [h('h1'), h('div', { class: 'notice', role: 'status' })];
  const draft = (text: string): void => commandLog.draft(text);
  const interactions: Interactions = new Interactions(me, {
    menu,
    draft,
    inspect(thing) {
      inspector.inspect(thing);
      tabs.choose('Inspect');
    },
    showAim(item) {
      const prompt = item
        ? [`Use ${item.name} on what? `, button('Cancel', () => interactions.aim(undefined))]
        : [];
      aiming.replaceChildren(...prompt);
    },
  });
  const inspector = new Inspector(interactions);
  const tabs = new Tabs({
    // On a phone the log shares the panel's place, and shows when the panel is empty.
    Log: h('div'),
    Pack: packPanel(interactions),
    Nearby: nearbyPanel(interactions),
    Friends: friendsPanel(me, menu, draft),
    Worlds: worldsPanel(me),
    Inspect: inspector.element,
  });

  const screen = h(
    'main',
    { class: 'play' },
    h(
      'div',
      { class: 'scene' },
      h(
        'div',
        { class: 'stage' },
        worldCanvas.canvas,
        title,
        connectionStats(me),
        h('div', { class: 'notices' }, notice(me), deathNotice(me), tradeRequests(me), aiming),
        commandLog.toast,
      ),
      h('section', { class: 'room', 'aria-label': 'This room' }, nearbyPanel(interactions)),
    ),
    standingPanels({ me, interactions, menu }),
    openWindow({ me, interactions, menu }, worldCanvas.canvas),
    commandLog.log,
    commandLog.form,
    profile(me),
    tabs.bar,
    tabs.panel,
    menu.element,
  );

  const ended = new AbortController();
  const narrow = matchMedia(NARROW);
  const chooseFirstTab = (): void => tabs.choose(narrow.matches ? 'Log' : 'Pack');
  chooseFirstTab();
  narrow.addEventListener('change', chooseFirstTab, { signal: ended.signal });
  // A click leaves the arrow keys to walking, which on a focused tab would move between tabs.
  tabs.bar.addEventListener('pointerup', () => worldCanvas.canvas.focus());
  watchPointer(worldCanvas, interactions);
  watchKeyboard(interactions, worldCanvas.canvas, commandLog.input, ended.signal);
  me.on('place', ({ name }) => {
    title.textContent = name;
    document.title = `${name} · Tickwright`;
    screen.classList.toggle('in-room', isInRoom(me));
  });
  me.on('close', () => ended.abort());
  return screen;
}
