import type { FieldInfo, FieldValue } from '../../server/admin/world/types.ts';
import { type Child, h, joined } from '../shell/elements.ts';
import { link, recordLink, thingHref } from './links.ts';

const F32_DIGITS = 7;
const TIME_UNITS = Object.entries({ days: 86_400_000, h: 3_600_000, min: 60_000, s: 1000 });

/** An `f32` without the digits that nobody wrote. */
export const numberText = ({ type }: FieldInfo, value: number): string =>
  String(type === 'f32' ? Number(value.toPrecision(F32_DIGITS)) : value);

export const isTime = ({ type }: FieldInfo): boolean => type === 'duration' || type === 'timer';

/** Such as "2.5 min", for milliseconds. */
export function timeText(ms: number): string {
  const [unit, unitMs] = TIME_UNITS.find(([, length]) => ms >= length) ?? ['ms', 1];
  return `${Number((ms / unitMs).toFixed(1))} ${unit}`;
}

export const entityLink = (id: number): HTMLElement | false => id > 0 && link(thingHref(id), `#${id}`);

/** A value to be read, with links where it names a thing or a record. */
export function shownValue(field: FieldInfo, value: FieldValue): Child {
  const { type, fields = [] } = field;
  const none = h('span', { class: 'muted' }, 'none');
  if (Array.isArray(value)) {
    const items = value.map((item) => shownValue(fields[0], item));
    return items.length === 0 ? none : h('span', {}, ...joined(items, fields[0].fields ? '; ' : ', '));
  }
  if (typeof value === 'object') {
    const values = value as Record<string, FieldValue>;
    const parts = fields.map((each) => h('span', {}, `${each.name}: `, shownValue(each, values[each.name])));
    return h('span', {}, ...joined(parts, ', '));
  }
  if (type === 'entity') return entityLink(Number(value)) || none;
  if (type === 'ref') return recordLink(String(value)) || none;
  if (typeof value === 'number') return isTime(field) ? timeText(value) : numberText(field, value);
  return h('bdi', {}, String(value));
}
