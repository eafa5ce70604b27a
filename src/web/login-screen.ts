import type { ConnectOptions } from '../client/index.ts';
import { cached } from './art/pixels.ts';
import { titleScene } from './art/title-scene.ts';
import { h } from './dom.ts';

const ways = {
  guest: {
    tab: 'Guest',
    action: 'Play as a guest',
    advice: 'No account is needed, and nothing is kept once you leave.',
  },
  logIn: { tab: 'Log in', action: 'Log in and play', advice: 'Your character is as you left it.' },
  register: {
    tab: 'Register',
    action: 'Create account',
    advice: 'An account keeps your character between visits.',
  },
};

type Way = keyof typeof ways;

/** `enter` rejects with an error whose message is for the player. */
export function loginScreen(enter: (options: ConnectOptions) => Promise<void>, message: string): HTMLElement {
  const name = h('input', {
    name: 'name',
    autocomplete: 'username',
    autocapitalize: 'words',
    required: true,
  });
  const password = h('input', { name: 'password', type: 'password', required: true });
  const passwordRow = h('label', { class: 'field' }, 'Password', password);
  const [submit, advice] = [h('button', { class: 'primary' }), h('p', { class: 'remark' })];
  const problem = h('p', { class: 'problem', role: 'alert' }, message);
  let way: Way = 'guest';

  function choose(chosen: Way): void {
    way = chosen;
    passwordRow.hidden = password.disabled = way === 'guest';
    password.autocomplete = way === 'register' ? 'new-password' : 'current-password';
    submit.textContent = ways[way].action;
    advice.textContent = ways[way].advice;
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    submit.disabled = true;
    problem.textContent = '';
    const proof =
      way === 'guest' ? { guest: true } : { password: password.value, register: way === 'register' };
    await enter({ name: name.value.trim(), ...proof }).catch((error: Error) => {
      problem.textContent = error.message;
      name.focus();
    });
    submit.disabled = false;
  }

  const radios = (Object.keys(ways) as Way[]).map((each) =>
    h(
      'label',
      {},
      h('input', { type: 'radio', name: 'way', checked: each === way, onchange: () => choose(each) }),
      ways[each].tab,
    ),
  );
  choose(way);
  return h(
    'main',
    { class: 'login' },
    cached('title scene', titleScene),
    h(
      'form',
      { onsubmit },
      h('h1', {}, 'Tickwright'),
      h('div', { class: 'ways', role: 'radiogroup', 'aria-label': 'How to enter' }, ...radios),
      h('label', { class: 'field' }, 'Name', name),
      passwordRow,
      problem,
      submit,
      advice,
    ),
  );
}
