import {
  done,
  type Entity,
  inSight,
  NONE,
  type Outcome,
  showWindow,
  updateWindow,
  valuesOf,
  type Window,
  type WindowType,
  type World,
  type WorldView,
} from 'tickwright';
import { LONGEST_LETTER, post } from './letters.ts';

function mailWindow(world: WorldView, player: Entity): Window {
  const { letters } = valuesOf(world, player, world.components.Mailbox);
  const rows = letters.map(({ from, text }, key) => ({ key, cells: [from, text] }));
  const nearby = inSight(world, player).flatMap((thing) => world.players.of(thing)?.name ?? []);
  const known = [...new Set([...letters.map(({ from }) => from), ...nearby.slice(0, 10)])].sort();
  return {
    kind: 'mail',
    title: 'Mail',
    widgets: [
      rows.length === 0
        ? 'You have no letters.'
        : { type: 'table', key: 'letters', columns: ['From', 'Letter'], rows, pageSize: 5 },
      {
        type: 'row',
        widgets: [
          { type: 'choice', key: 'known', label: 'To', options: [{ key: '', label: 'By name' }, ...known] },
          { type: 'textInput', key: 'to', label: 'Name' },
        ],
      },
      {
        type: 'row',
        widgets: [
          { type: 'textInput', key: 'text', label: 'Letter', maxLength: LONGEST_LETTER },
          { type: 'button', key: 'send', label: 'Send', primary: true, clears: true },
        ],
      },
      { type: 'pack', label: 'Or send it with', buttons: [{ key: 'enclose', label: 'Send', clears: true }] },
    ],
  };
}

export function showMail(world: World, player: Entity): Outcome {
  showWindow(world, player, mailWindow(world, player));
  return done;
}

export const mailWindowType: WindowType = {
  answer: (world, sender, _window, _key, { values, thing, amount }) =>
    post(world, sender, {
      to: `${values.known || values.to}`,
      text: `${values.text}`,
      things: thing === NONE ? [] : [{ thing, amount }],
    }),

  /** A letter that comes while the window is open appears in it. Nothing is sent while nothing differs. */
  update: (world, player) => updateWindow(world, player, mailWindow(world, player)),
};
