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

/** Kept for this tab alone, so that the form is ready for the same player after a logout. */
const KEY = 'tickwright-login';

function lastLogin(): { way: Way; name: string } {
  return JSON.parse(sessionStorage.getItem(KEY) ?? 'null') ?? { way: 'guest', name: '' };
}

function rememberLogin(way: Way, name: string): void {
  sessionStorage.setItem(KEY, JSON.stringify({ way: way === 'register' ? 'logIn' : way, name }));
}

/** `enter` rejects with an error whose message is for the player. */
export function loginScreen(enter: (options: ConnectOptions) => Promise<void>, message: string): HTMLElement {
  const last = lastLogin();
  const name = h('input', {
    name: 'name',
    value: last.name,
    autocomplete: 'username',
    autocapitalize: 'words',
    required: true,
  });
  const password = h('input', { name: 'password', type: 'password', required: true });
  const passwordRow = h('label', { class: 'field' }, 'Password', password);
  const [submit, advice] = [h('button', { class: 'primary' }), h('p', { class: 'remark' })];
  const problem = h('p', { class: 'problem', role: 'alert' }, message);
  let { way } = last;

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
    try {
      await enter({ name: name.value.trim(), ...proof });
      rememberLogin(way, name.value.trim());
    } catch (error) {
      problem.textContent = (error as Error).message;
      name.focus();
    }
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
