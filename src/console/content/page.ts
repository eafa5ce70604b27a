import { card, empty } from '../shell/elements.ts';
import type { Page } from '../shell/router.ts';

export const contentPage: Page = {
  name: 'content',
  title: 'Content',
  mount: (root) => root.append(card('Content', empty('Nothing is shown here yet.'))),
};
