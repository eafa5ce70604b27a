import { card, empty } from '../shell/elements.ts';
import type { Page } from '../shell/router.ts';

export const ticksPage: Page = {
  name: 'ticks',
  title: 'Ticks',
  mount: (root) => root.append(card('Ticks', empty('Nothing is shown here yet.'))),
};
