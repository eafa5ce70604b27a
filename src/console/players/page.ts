import { card, empty, h } from '../shell/elements.ts';
import type { Page } from '../shell/router.ts';
import { loadSprites } from '../things/game-art.ts';
import { keep } from '../things/kept-element.ts';
import { characterView } from './character.ts';
import { PlayerList } from './player-list.ts';
import '../things/things.css';
import './players.css';

let kept: { list: PlayerList; attach(root: HTMLElement): void } | undefined;

function keepList(): NonNullable<typeof kept> {
  const list = new PlayerList();
  return { list, attach: keep(list.element) };
}

export const playersPage: Page = {
  name: 'players',
  title: 'Players',
  mount(root, { path: [name], signal }) {
    void loadSprites();
    kept ??= keepList();
    kept.attach(root);
    kept.list.watch(signal);
    const hint = empty('Choose a player, to see their pack, their vaults and their item history.');
    root.append(name ? characterView(name, signal) : h('div', {}, card('Player', hint)));
  },
};
