import type { Belonging, CharacterDetail, Sanction } from '../../server/admin/world/types.ts';
import { call, Refusal, STORED_EVERY_MS } from '../shell/api.ts';
import { button, type Child, card, empty, factList, h, nameHeading, refill } from '../shell/elements.ts';
import { poll } from '../shell/poll.ts';
import { historyCard, timeOf } from '../things/history.ts';
import { iconOf, link, locationHref, playerLink, recordLink, thingHref, thingLine } from '../things/links.ts';
import { askToGive, askToTake, roleButtons, sanctionButtons } from './player-acts.ts';
import { badgesOf } from './player-list.ts';

const EVERY_MS = 1000;

type Take = (thing: Belonging) => unknown;

/** A line for each thing, with what is inside it beneath. */
function linesOf(things: readonly Belonging[], take: Take | undefined, depth = 0): HTMLElement[] {
  return things.flatMap((thing) => {
    const taking =
      take && button('Take…', () => take(thing), { class: 'quiet', 'aria-label': `Take ${thing.name}` });
    const line = h('li', { 'aria-level': depth + 1 }, thingLine(thing), recordLink(thing.record), taking);
    line.style.setProperty('--depth', String(depth));
    return [line, ...linesOf(thing.contents, take, depth + 1)];
  });
}

const headingLine = (...text: Child[]): HTMLElement => h('li', {}, h('h3', {}, ...text));
const emptyLine = (text: string): HTMLElement => h('li', {}, empty(text));
const orEmpty = (lines: HTMLElement[], text: string): HTMLElement[] =>
  lines.length > 0 ? lines : [emptyLine(text)];

function termOf(sanction: Sanction | null): Child {
  if (!sanction) return undefined;
  const { forGood, untilMs, note } = sanction;
  const term = forGood ? ['for good'] : ['until ', timeOf(untilMs)];
  return h('span', {}, ...term, note && ': ', note && h('bdi', {}, note));
}

function factsOf(character: CharacterDetail, changed: () => void): HTMLElement[] {
  const { id, at, world, leftMs, address, guest, banned, muted } = character;
  const tile = at && (at.x > 0 || at.y > 0) && `, at ${at.x},${at.y}`;
  const place =
    at && h('span', {}, link(id ? thingHref(id) : locationHref(at.location), at.location), tile || '');
  return factList([
    ['In', place ?? 'They have never played.'],
    ['Character', id > 0 && link(thingHref(id), 'On the map, with all components')],
    ['Last seen', world === null && leftMs > 0 && timeOf(leftMs)],
    ['Address', address !== null && h('code', {}, address)],
    ['Banned', termOf(banned)],
    ['Muted', termOf(muted)],
    ['Roles', !guest && h('span', { class: 'row' }, ...roleButtons(character, changed))],
  ]);
}

function savedValuesOf({ components }: CharacterDetail): HTMLElement[] {
  return factList(
    Object.entries(components).map(([name, values]) => [name, h('code', {}, valuesText(values))]),
  );
}

const valuesText = (values: object): string =>
  Object.entries(values)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    .join(', ') || 'no fields';

function parcelLines({ parcels }: CharacterDetail): HTMLElement[] {
  return parcels.flatMap(({ from, sentMs, note, things }) => [
    headingLine(
      timeOf(sentMs),
      from && ', from ',
      from && playerLink(from),
      note && ': ',
      note && h('bdi', {}, note),
    ),
    ...linesOf(things, undefined),
  ]);
}

/** One player, online or not, kept up to date. */
export function characterView(name: string, signal: AbortSignal): HTMLElement {
  const heading = h('header', { class: 'title' }, empty('Loading…'));
  const [facts, values] = [0, 1].map(() => h('dl', { class: 'facts' }));
  const [pack, vaults, parcels] = [0, 1, 2].map(() => h('ul', { class: 'belongings' }));
  const give = button('Give…', () => askToGive(name).then(refresh));
  const parcelsCard = card('Parcels on their way', parcels);
  const left = h(
    'div',
    { class: 'stack' },
    card(['Pack', give], pack),
    card('Vaults', vaults),
    parcelsCard,
    card('Components', values),
  );
  const body = h('div', { class: 'halves' }, left, historyCard({ player: name }, signal));
  let isInOtherWorld = false;
  left.hidden = true;

  function show(character: CharacterDetail): void {
    isInOtherWorld = character.world !== null && character.id === 0;
    const take: Take = (thing) => askToTake(character.name, thing).then(refresh);
    const icon = iconOf({ ...character, record: '', kind: 'player', looks: '' });
    const title = nameHeading(character.name);
    refill(heading, [icon, title, ...badgesOf(character), ...sanctionButtons(character, refresh)]);
    refill(facts, factsOf(character, refresh));
    refill(pack, orEmpty(linesOf(character.pack, take), 'They carry nothing.'));
    const vaultLines = character.vaults.flatMap(({ bank, things }) => [
      headingLine(h('bdi', {}, bank)),
      ...orEmpty(linesOf(things, take), 'It is empty.'),
    ]);
    refill(vaults, orEmpty(vaultLines, 'They have no vault.'));
    refill(parcels, parcelLines(character));
    refill(values, savedValuesOf(character));
    parcelsCard.hidden = character.parcels.length === 0;
    left.hidden = false;
  }

  /** A guest who has left has no character, but still has a history. */
  function showMissing(why: string): void {
    refill(heading, [nameHeading(name), h('p', { class: 'muted' }, why)]);
    refill(facts, []);
    left.hidden = true;
  }

  const refresh = poll(
    signal,
    () => (isInOtherWorld ? STORED_EVERY_MS : EVERY_MS),
    async () => {
      try {
        show(await call('players/character', { name }, signal));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        showMissing(error.message);
      }
    },
  );
  return h(
    'div',
    { class: 'stack' },
    h('section', { class: 'card', 'aria-label': 'Player' }, heading, facts),
    body,
  );
}
