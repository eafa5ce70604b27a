import type { Sheet } from './parts.ts';
import { shelf } from './parts.ts';

/** A bank is a container too: the server shows each player a vault of their own. */
export const containerSheet: Sheet = (desk, { thing, contents }) => {
  const { me } = desk;
  const carried = me.inventory().filter(({ id }) => id !== thing);
  return [
    shelf(desk, 'Inside', contents, (item) => ({
      label: 'Take',
      run: (amount) => me.take(item, thing, amount),
    })),
    shelf(desk, 'Your pack', carried, (item) => ({
      label: 'Put in',
      run: (amount) => me.put(item, thing, amount),
    })),
  ];
};
