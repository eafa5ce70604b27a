import { closePanel, defineGame, done, refused, showWindow, tell, updateWindow, wait } from 'tickwright';

export const zone = `Ref: YARD\nName: Yard\nExits: N→LANE\nStart:\nInventory: COINS CHEST\n%%
Ref: LANE\nName: Lane\nExits: S→YARD\n%%
Ref: COINS\nName: some coins\nAliases: COINS\nAmount: 10\n%%
Ref: CHEST\nName: a chest\nAliases: CHEST\nInventory:\n%%
Ref: BREAD\nName: a loaf of bread\nAliases: BREAD\n%%
Ref: CAKE\nName: a cake\nAliases: CAKE`;

export const market = ({ lots = 25, news = 'Welcome.' } = {}) => ({
  kind: 'market',
  title: 'Market',
  widgets: [
    { type: 'text', key: 'news', text: news },
    {
      type: 'table',
      key: 'lots',
      columns: ['Lot', 'Price'],
      pageSize: 4,
      rows: Array.from({ length: lots }, (_, at) => ({
        key: at + 1,
        cells: [`ring ${at + 1}`, 5 * at + 5],
        disabled: at === 1,
      })),
      buttons: [{ key: 'buy', label: 'Buy' }],
    },
    {
      type: 'row',
      key: 'lists',
      widgets: [
        {
          type: 'items',
          key: 'recipes',
          label: 'Recipes',
          items: [
            { ref: 'BREAD', note: '2 flour' },
            { ref: 'CAKE', note: 'level 5', disabled: true },
          ],
          buttons: [{ key: 'make', label: 'Make' }],
        },
        { type: 'pack', key: 'pack', label: 'Your pack', buttons: [{ key: 'sell', label: 'Sell' }] },
      ],
    },
    {
      type: 'row',
      key: 'form',
      widgets: [
        { type: 'textInput', key: 'note', label: 'Note', maxLength: 12 },
        { type: 'numberInput', key: 'price', label: 'Price', min: 1, max: 99, value: 5 },
        {
          type: 'choice',
          key: 'speed',
          label: 'Speed',
          options: ['slow', { key: 'fast', label: 'By horse' }],
        },
      ],
    },
    {
      type: 'row',
      key: 'footer',
      widgets: [
        { type: 'button', key: 'bribe', label: 'Bribe', disabled: true },
        { type: 'button', key: 'send', label: 'Send', primary: true, clears: true },
      ],
    },
  ],
});

const skills = (level) => ({
  kind: 'skills',
  title: 'Skills',
  panel: true,
  state: { level },
  widgets: [
    { type: 'bar', key: 'baking', label: 'Baking', value: level, max: 10 },
    { type: 'bar', label: 'Fishing', value: 7, max: 10, text: 'level 7' },
    {
      type: 'row',
      widgets: [
        { type: 'button', key: 'train', label: 'Train' },
        { type: 'button', key: 'hide', label: 'Hide' },
      ],
    },
  ],
});

function verb(name, act) {
  const run = ({ world }, player) => {
    act(world, player);
    return done;
  };
  return { name, quiet: true, run };
}

/** A game with every widget. `answers` is given what reaches the market's `answer`. */
export function marketGame(answers = [], verbs = {}) {
  const all = {
    market: (world, player) => showWindow(world, player, market()),
    gossip: (world, player) => updateWindow(world, player, market({ news: '<b>Rings</b> are \x1b[2Jup.' })),
    shrink: (world, player) => updateWindow(world, player, market({ lots: 5 })),
    skills: (world, player) => showWindow(world, player, skills(1)),
    ...verbs,
  };
  return defineGame({
    verbs: Object.entries(all).map(([name, act]) => verb(name, act)),
    windows: {
      market: {
        answer(world, player, _window, key, answer) {
          if (answer.values.price === 13) return refused('unlucky', 'Nobody pays thirteen.');
          if (key === 'make' && answer.waited === 0) return wait(3000, 'baking');
          answers.push({ key, ...answer });
          tell(world, player, `Done: ${key}.`);
        },
      },
      skills: {
        answer: (world, player, { state }, key) =>
          key === 'hide'
            ? closePanel(world, player, 'skills')
            : updateWindow(world, player, skills(state.level + 1)),
      },
    },
  });
}

export function openAll(world, player) {
  for (const window of [market(), skills(1)]) showWindow(world, player, window);
}
