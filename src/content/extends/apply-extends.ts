import type { LoadState } from '../library.ts';
import { walk } from '../link/walk.ts';
import type { ZoneRecord } from '../parse/zone-file.ts';
import { FieldMerger } from './merge-fields.ts';
import { type Extension, readExtends } from './read-extends.ts';

function extensionsIn(state: LoadState): Map<ZoneRecord, Extension> {
  const extensions = new Map<ZoneRecord, Extension>();
  // A game's own component of that name wins.
  if (!state.vocabulary.coreFields.has('EXTENDS')) return extensions;
  for (const record of state.records.values()) {
    const field = record.fields.get('EXTENDS');
    const extension = field && readExtends(state, record, field);
    if (extension) extensions.set(record, extension);
  }
  return extensions;
}

/** Gives each record with `Extends` the fields of its parent, parents first. */
export function applyExtends(state: LoadState): void {
  const { limits, problems } = state;
  const extensions = extensionsIn(state);
  const merger = new FieldMerger(state);
  const bytesByZone = new Map<string, number>();
  const placeOf = (record: ZoneRecord): ZoneRecord['at'] => record.fields.get('EXTENDS')?.at ?? record.at;

  const inherit = (record: ZoneRecord): void => {
    const extension = extensions.get(record);
    const bytesBefore = bytesByZone.get(record.zone) ?? 0;
    if (!extension || bytesBefore > limits.fileBytes) return;
    extension.parent.isTemplate = true;
    record.parent = extension.parent;
    const bytes = bytesBefore + merger.merge(record, extension);
    bytesByZone.set(record.zone, bytes);
    if (bytes <= limits.fileBytes) return;
    const what = `Extends takes all that this zone inherits over the limit of ${limits.fileBytes} (fileBytes).`;
    problems.error({ at: placeOf(record), what });
  };

  walk<ZoneRecord, ZoneRecord>([...extensions.keys()], {
    edgesOf: (record) => {
      const parent = extensions.get(record)?.parent;
      return parent ? [parent] : [];
    },
    target: (parent) => parent,
    nameOf: ({ key }) => key,
    onLoop(_parent, record, loop) {
      extensions.delete(record);
      const what = `These extend each other in a circle: ${loop}.`;
      problems.unreadable({ at: placeOf(record), what, fix: 'Remove one Extends.' });
    },
    onDone: inherit,
  });
}
