import type { ComponentInfo, ThingDetail, ThingKind } from '../../../server/admin/world/types.ts';
import { call } from '../../shell/api.ts';
import { button, formatCount, h } from '../../shell/elements.ts';
import { askFirst, askForRecord } from '../../things/dialogs.ts';
import { labelled } from '../../things/forms.ts';

const MOVABLE: readonly ThingKind[] = ['player', 'npc', 'container', 'item'];
const HOLDERS: readonly ThingKind[] = ['player', 'npc', 'container', 'vault', 'row'];

export const isMovable = ({ kind, savedWith }: ThingDetail): boolean => !savedWith && MOVABLE.includes(kind);

function askToMove({ id, name }: ThingDetail): Promise<boolean> {
  const into = h('input', {
    required: true,
    autocomplete: 'off',
    placeholder: "An id, or a location's ZONE:REF",
  });
  const [x, y] = [0, 1].map(() => h('input', { type: 'number', min: 0, class: 'short' }));
  const given = (input: HTMLInputElement): number | undefined =>
    input.value ? input.valueAsNumber : undefined;
  const act = () => {
    const written = into.value.trim();
    const holder = /^#?\d+$/.test(written) ? Number(written.replace('#', '')) : written;
    return call('world/move', { id, into: holder, x: given(x), y: given(y) });
  };
  const body = [labelled('Into', into), labelled('Tile x', x), labelled('Tile y', y)];
  return askFirst({ title: `Move ${name}`, action: 'Move', body, act });
}

function askToJunk({ id, name, contents }: ThingDetail): Promise<boolean> {
  const inside = contents.total > 0 ? ` What is in it (${formatCount(contents.total)}) goes with it.` : '';
  const body = [h('p', {}, `This cannot be undone.${inside}`)];
  const act = () => call('world/junk', { id });
  return askFirst({ title: `Junk ${name}?`, action: 'Junk', isDangerous: true, body, act });
}

function askToSpawnIn({ id, name }: ThingDetail): Promise<boolean> {
  return askForRecord(`Spawn in ${name}`, 'Spawn', (made) => call('world/spawn', { ...made, into: id }));
}

export function askToRemove({ id, name }: ThingDetail, component: string): Promise<boolean> {
  const body = [h('p', {}, 'Its values are lost.')];
  const act = () => call('world/unset', { id, component });
  return askFirst({
    title: `Remove ${component} from ${name}?`,
    action: 'Remove',
    isDangerous: true,
    body,
    act,
  });
}

export function askToAdd(thing: ThingDetail, all: readonly ComponentInfo[]): Promise<boolean> {
  const has = new Set(thing.components.map(({ name }) => name));
  const names = all
    .filter(({ name, managed, key }) => !managed && !key && !has.has(name))
    .map(({ name }) => name);
  const choice = h('select', {}, ...names.sort().map((name) => h('option', {}, name)));
  const act = () => call('world/set', { id: thing.id, component: choice.value });
  return askFirst({
    title: `Add to ${thing.name}`,
    action: 'Add',
    body: [labelled('Component', choice)],
    act,
  });
}

/** The buttons for what can be done to a thing. `latest` gives it as it is when one is pressed. */
export function actsOn(latest: () => ThingDetail, changed: () => void): (HTMLElement | false)[] {
  const thing = latest();
  const offer = (label: string, act: typeof askToMove, style = ''): HTMLElement =>
    button(label, () => act(latest()).then(changed), { class: style });
  const isJunkable = thing.kind === 'row' || (isMovable(thing) && thing.kind !== 'player');
  return [
    isMovable(thing) && offer('Move to…', askToMove),
    !thing.savedWith && HOLDERS.includes(thing.kind) && offer('Spawn inside…', askToSpawnIn),
    isJunkable && offer('Junk…', askToJunk, 'danger'),
  ];
}
