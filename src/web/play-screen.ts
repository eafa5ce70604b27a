import type { Client } from '../client/index.ts';
import { isInRoom } from './compass.ts';
import { button, h } from './dom.ts';
import { Hand } from './hand.ts';
import { watchKeyboard } from './keyboard.ts';
import { Console } from './panels/console.ts';
import { corner } from './panels/corner.ts';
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
import { Stage } from './view/stage.ts';
import type { Visit } from './visit.ts';
import { standingPanels } from './windows/standing-panels.ts';
import { openWindow } from './windows/window.ts';

/** As in styles/narrow.css. */
const NARROW = '(max-width: 760px)';

/** Makes the whole screen for one client. Call it before the client connects, so that nothing is missed. */
export function playScreen(me: Client, visit: Visit): HTMLElement {
  const [stage, menu, talk] = [
    new Stage(me, visit),
    new Menu(),
    new Console(me, (): void => tabs.choose('Log')),
  ];
  const [title, aiming] = [h('h1'), h('div', { class: 'notice', role: 'status' })];
  const draft = (text: string): void => talk.draft(text);
  const hand: Hand = new Hand(me, {
    menu,
    draft,
    inspect(thing) {
      inspector.inspect(thing);
      tabs.choose('Inspect');
    },
    showAim(item) {
      const prompt = item ? [`Use ${item.name} on what? `, button('Cancel', () => hand.aim(undefined))] : [];
      aiming.replaceChildren(...prompt);
    },
  });
  const inspector = new Inspector(hand);
  const tabs = new Tabs({
    // On a phone the log shares the panel's place, and shows when the panel is empty.
    Log: h('div'),
    Pack: packPanel(hand),
    Nearby: nearbyPanel(hand),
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
        stage.canvas,
        title,
        corner(me),
        h('div', { class: 'notices' }, notice(me), deathNotice(me), tradeRequests(me), aiming),
        talk.toast,
      ),
      h('section', { class: 'room', 'aria-label': 'This room' }, nearbyPanel(hand)),
    ),
    standingPanels({ me, hand, menu }),
    openWindow({ me, hand, menu }, stage.canvas),
    talk.log,
    talk.form,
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
  tabs.bar.addEventListener('pointerup', () => stage.canvas.focus());
  watchPointer(stage, hand);
  watchKeyboard(hand, stage.canvas, talk.input, ended.signal);
  me.on('place', ({ name }) => {
    title.textContent = name;
    document.title = `${name} · Tickwright`;
    screen.classList.toggle('in-room', isInRoom(me));
  });
  me.on('close', () => ended.abort());
  return screen;
}
