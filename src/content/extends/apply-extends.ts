import { walk } from '../link/walk.ts';
import type { LoadState } from '../load-state.ts';
import type { ZoneRecord } from '../parse/zone-file.ts';
import { FieldMerger } from './merge-fields.ts';
import { type Inheritance, readExtends } from './read-extends.ts';

function inheritancesIn(state: LoadState): Map<ZoneRecord, Inheritance> {
  const inheritances = new Map<ZoneRecord, Inheritance>();
  // A game's own component of that name wins.
  if (!state.vocabulary.coreFields.has('EXTENDS')) return inheritances;
  for (const record of state.records.values()) {
    const field = record.fields.get('EXTENDS');
    const inheritance = field && readExtends(state, record, field);
    if (inheritance) inheritances.set(record, inheritance);
  }
  return inheritances;
}

/** Gives each record with `Extends` the fields of its parent, parents first. */
export function applyExtends(state: LoadState): void {
  const { limits, problems } = state;
  const inheritances = inheritancesIn(state);
  const merger = new FieldMerger(state);
  const bytesByZone = new Map<string, number>();
  const placeOf = (record: ZoneRecord): ZoneRecord['at'] => record.fields.get('EXTENDS')?.at ?? record.at;

  const inherit = (record: ZoneRecord): void => {
    const inheritance = inheritances.get(record);
    const bytesBefore = bytesByZone.get(record.zone) ?? 0;
    if (!inheritance || bytesBefore > limits.fileBytes) return;
    inheritance.parent.isTemplate = true;
    record.parent = inheritance.parent;
    const bytes = bytesBefore + merger.merge(record, inheritance);
    bytesByZone.set(record.zone, bytes);
    if (bytes <= limits.fileBytes) return;
    const what = `Extends takes all that this zone inherits over the limit of ${limits.fileBytes} (fileBytes).`;
    problems.error({ at: placeOf(record), what });
  };

  walk<ZoneRecord, ZoneRecord>([...inheritances.keys()], {
    edgesOf: (record) => {
      const parent = inheritances.get(record)?.parent;
      return parent ? [parent] : [];
    },
    target: (parent) => parent,
    nameOf: ({ key }) => key,
    onLoop(_parent, record, loop) {
      inheritances.delete(record);
      const what = `These extend each other in a circle: ${loop}.`;
      problems.unreadable({ at: placeOf(record), what, fix: 'Remove one Extends.' });
    },
    onDone: inherit,
  });
}
