import type { Belonging, PlayerRow } from '../../server/admin/world/types.ts';
import { call, post } from '../shell/api.ts';
import { button, h } from '../shell/elements.ts';
import { toast } from '../shell/notices.ts';
import { askFirst, askForRecord } from '../things/dialogs.ts';
import { amountInput, labelled } from '../things/forms.ts';

const [MINUTE_MS, HOUR_MS, DAY_MS] = [60_000, 3_600_000, 86_400_000];
const TERMS: Readonly<Record<string, number | undefined>> = {
  '10 minutes': 10 * MINUTE_MS,
  '1 hour': HOUR_MS,
  '1 day': DAY_MS,
  '1 week': 7 * DAY_MS,
  '30 days': 30 * DAY_MS,
  'For good': undefined,
};

const moderate = (act: string, asked: object): Promise<{ done: string }> => post(`/${act}`, asked);
const atOnce = async (act: string, asked: object): Promise<void> => toast((await moderate(act, asked)).done);

const termInput = (): HTMLSelectElement =>
  h('select', {}, ...Object.keys(TERMS).map((term) => h('option', {}, term)));
const noteInput = (): HTMLInputElement =>
  h('input', { autocomplete: 'off', placeholder: 'The player is shown this' });

function askToKick(name: string): Promise<boolean> {
  const note = noteInput();
  const act = () => moderate('kick', { name, note: note.value });
  return askFirst({
    title: `Kick ${name}?`,
    action: 'Kick',
    isDangerous: true,
    body: [labelled('Reason', note)],
    act,
  });
}

function askToBan(name: string): Promise<boolean> {
  const [term, note] = [termInput(), noteInput()];
  const act = () => moderate('ban', { name, forMs: TERMS[term.value], note: note.value });
  const body = [labelled('How long', term), labelled('Reason', note)];
  return askFirst({ title: `Ban ${name}?`, action: 'Ban', isDangerous: true, body, act });
}

function askToMute(name: string): Promise<boolean> {
  const term = termInput();
  const act = () => moderate('mute', { name, forMs: TERMS[term.value] });
  return askFirst({ title: `Mute ${name}?`, action: 'Mute', body: [labelled('How long', term)], act });
}

function askForRole(name: string): Promise<boolean> {
  const role = h('input', { required: true, autocomplete: 'off', placeholder: 'moderator' });
  const act = () => moderate('role', { name, role: role.value.trim() });
  return askFirst({ title: `Give ${name} a role`, action: 'Add', body: [labelled('Role', role)], act });
}

export function askToGive(name: string): Promise<boolean> {
  return askForRecord(`Give to ${name}`, 'Give', (made) => call('players/give', { name, ...made }));
}

export function askToTake(name: string, thing: Belonging): Promise<boolean> {
  const amount = thing.amount > 1 ? amountInput(thing.amount, thing.amount) : undefined;
  const inside = thing.contents.length > 0 ? ', with all that is in it' : '';
  const receiver = h('input', { autocomplete: 'off', placeholder: 'Nobody: junk it' });
  const body = [
    h('p', {}, `What is taken is junked${inside}, unless you name a player to send it to.`),
    amount && labelled('Amount', amount),
    labelled('Send to', receiver),
  ];
  const act = () =>
    call('players/take', {
      name,
      id: thing.id,
      amount: amount?.valueAsNumber,
      to: receiver.value.trim() || undefined,
    });
  return askFirst({
    title: `Take ${thing.name} from ${name}?`,
    action: 'Take',
    isDangerous: true,
    body,
    act,
  });
}

/** A guest has no account, and can only be kicked or muted. */
export function sanctionButtons(player: PlayerRow, changed: () => void): (HTMLElement | false)[] {
  const { name, guest, world, banned, muted } = player;
  const offer = (label: string, act: () => Promise<unknown>, style = ''): HTMLElement =>
    button(label, () => act().then(changed), { class: style });
  return [
    muted ? offer('Unmute', () => atOnce('unmute', { name })) : offer('Mute…', () => askToMute(name)),
    world !== null && offer('Kick…', () => askToKick(name), 'danger'),
    banned !== null && offer('Unban', () => atOnce('unban', { name })),
    !guest && !banned && offer('Ban…', () => askToBan(name), 'danger'),
  ];
}

export function roleButtons({ name, roles }: PlayerRow, changed: () => void): HTMLElement[] {
  const chip = (role: string): HTMLElement =>
    button(`${role} ×`, () => atOnce('role', { name, role, remove: true }).then(changed), {
      class: 'chip',
      'aria-label': `Remove the role ${role}`,
    });
  return [...roles.map(chip), button('Add a role…', () => askForRole(name).then(changed), { class: 'chip' })];
}
