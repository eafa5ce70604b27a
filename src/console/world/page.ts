import type { Page } from '../shell/router.ts';
import { loadSprites } from '../things/game-art.ts';
import { WorldScreen } from './world-screen.ts';
import '../things/things.css';
import './world.css';
import './inspector/inspector.css';

let screen: WorldScreen | undefined;

export const worldPage: Page = {
  name: 'world',
  title: 'World',
  mount(root, route) {
    void loadSprites();
    screen ??= new WorldScreen();
    return screen.mount(root, route);
  },
};
