import type { ComponentSchema, FieldSchema } from '../../ecs/schema.ts';
import { folded, ranges } from '../../ecs/schemas/read-value.ts';
import { type Complaint, didYouMean, type Place, quoted } from '../../problems/problems.ts';
import { directionNamed, directions } from '../directions.ts';
import { LONGEST_NAME, type ZoneSources } from '../parse/zone-file.ts';
import { fieldsByKey } from '../records/component-rules.ts';
import type { ZoneVocabulary } from '../records/vocabulary.ts';
import type { Row } from './read-rows.ts';

/** How a cell is read. Any but `text` and `prose` has spellings that only spreadsheets use. */
export type CellType =
  'text' | 'prose' | 'sentence' | 'words' | 'list' | 'bool' | 'flag' | 'whole' | 'fraction' | 'duration';

export interface Column {
  /** From 0. */
  readonly index: number;
  readonly heading: string;
  /** The field that it fills, in upper case, and as the first of its columns spells it. */
  readonly field: string;
  readonly name: string;
  /** In upper case. Without one, a cell is the whole field. */
  readonly key?: string;
  readonly type: CellType;
  /** In a column of a whole field, TRUE and FALSE say whether the record has that field. */
  readonly isOptional?: boolean;
}

type Reading = Pick<Column, 'key' | 'type' | 'isOptional'>;

/** A heading or a Ref that starts so makes a note of its column or row. */
export const NOTE = /^(\/\/|#)/;

const KEEP_AS_NOTE = 'To keep a column of notes, start its heading with //.';

/** The core's fields that mean something when they are empty. */
const OPTIONAL = ['START', 'EXITS', 'INVENTORY', 'LOCATION', 'HOLDABLE', 'WEARABLE', 'WIELDABLE', 'BODY'];

const WHOLE_FIELDS: Readonly<Record<string, CellType>> = {
  NARRATIVE: 'flag',
  PLAYER: 'flag',
  AMOUNT: 'whole',
  CAPACITY: 'whole',
  PRIVATEDROPS: 'duration',
  DESCRIPTION: 'prose',
};

/** The core's fields that have keys, and how the value of one is read. */
const KEYED_FIELDS: Readonly<Record<string, CellType>> = {
  EXITS: 'text',
  ZONELINKS: 'text',
  BARRIER: 'words',
  VETOES: 'sentence',
  MESSAGES: 'sentence',
  BODY: 'whole',
  HOLDABLE: 'whole',
  WEARABLE: 'whole',
  WIELDABLE: 'whole',
};

function cellTypeOf({ type }: FieldSchema): CellType {
  if (type === 'duration' || type === 'timer') return 'duration';
  if (type === 'f32' || type === 'f64') return 'fraction';
  if (type === 'list' || type === 'record') return 'list';
  if (type === 'bool') return 'bool';
  return ranges[type] ? 'whole' : 'text';
}

function readComponentColumn(
  schema: ComponentSchema,
  key: string | undefined,
  vocabulary: ZoneVocabulary,
): Reading | Complaint {
  if (key === undefined) {
    // A value alone sets the first field, so a number is read as that field's.
    const type = schema.fields[0] ? cellTypeOf(schema.fields[0]) : 'flag';
    return { type: type === 'list' ? 'text' : type, isOptional: type !== 'bool' };
  }
  const keys = fieldsByKey(schema, vocabulary.componentRules.get(schema.name));
  const target = keys.get(folded(key));
  if (target) return { key: folded(target.name), type: cellTypeOf(target) };
  const known = [...new Set(keys.values())].map(({ name }) => name);
  const fix = didYouMean(key, known) ?? (known.length > 0 ? `Its keys are ${known.join(', ')}.` : undefined);
  return { what: `${schema.name} has no key ${quoted(key)}`, fix };
}

function readFieldColumn(identity: string, name: string, key: string | undefined): Reading | Complaint {
  if (key === undefined)
    return { type: WHOLE_FIELDS[identity] ?? 'text', isOptional: OPTIONAL.includes(identity) };
  const type = KEYED_FIELDS[identity];
  if (!type) return { what: `${name} has no keys`, fix: `Head the column ${quoted(name)}.` };
  if (!/^[\p{L}\p{N}_-]+$/u.test(key)) return { what: `${quoted(key)} is not a key` };
  if (type !== 'text') return { key: key.toUpperCase(), type };
  const direction = directionNamed(key);
  if (direction) return { key: direction.toUpperCase(), type };
  return { what: `${quoted(key)} is not a direction`, fix: didYouMean(key, directions) };
}

/** `Glow.fuel left` and `On Combat:` are read as if they had no space or colon. */
export function compact(heading: string): string {
  return heading.replace(/\s/g, '').replace(/:$/, '');
}

class ColumnReader {
  /** The first spelling of each field, by what all its spellings have in common. */
  private readonly spellings = new Map<string, string>();
  private readonly taken = new Set<string>();
  /** The fields of records that are not things, such as a dialogue's pages, in upper case. */
  private readonly otherFields: string[];
  private readonly repeatable: string[];

  constructor(private readonly sources: ZoneSources) {
    const kinds = [...sources.vocabulary.kinds.values()];
    this.otherFields = kinds
      .flatMap(({ name, part }) => [name, ...part.fields])
      .map((name) => name.toUpperCase());
    this.repeatable = sources.vocabulary.repeatableFields;
  }

  read(heading: string, at: Required<Place>): Column | undefined {
    const { vocabulary, problems } = this.sources;
    const [written, ...keys] = compact(heading).split('.');
    const upper = written.toUpperCase();
    const identity = vocabulary.identify(upper) ?? (this.otherFields.includes(upper) ? upper : undefined);
    const reading = this.readingOf(identity, written, keys.length > 0 ? keys.join('.') : undefined);
    if (!identity || 'what' in reading) {
      const { what, fix } = reading as Complaint;
      problems.warn({ at, what: `${what}, so this column is ignored.`, fix });
      return undefined;
    }

    const slot = `${identity} ${reading.key}`;
    if (this.taken.has(slot) && !this.repeatable.includes(upper)) {
      problems.error({ at, what: 'An earlier column has the same meaning.', fix: KEEP_AS_NOTE });
      return undefined;
    }
    this.taken.add(slot);
    const name = this.spellings.get(identity) ?? written;
    this.spellings.set(identity, name);
    return { index: at.column - 1, heading: at.heading, field: name.toUpperCase(), name, ...reading };
  }

  private readingOf(
    identity: string | undefined,
    name: string,
    key: string | undefined,
  ): Reading | Complaint {
    const { vocabulary, problems } = this.sources;
    const upper = name.toUpperCase();
    const schema = vocabulary.componentOf(upper);
    if (!identity) {
      const fix = problems.suggest(name, () => vocabulary.allNames) ?? KEEP_AS_NOTE;
      return { what: `${quoted(name)} is not a field or a component`, fix };
    }
    if (this.repeatable.includes(upper) && key === undefined) return { type: 'prose' };
    const known = schema ?? vocabulary.leftOut.get(folded(name))?.schema;
    return known ? readComponentColumn(known, key, vocabulary) : readFieldColumn(identity, name, key);
  }
}

/** The columns that mean something. A mistake in a heading is reported there, and not in every row. */
export function readColumns(file: string, { number: line, cells }: Row, sources: ZoneSources): Column[] {
  const reader = new ColumnReader(sources);
  return cells.flatMap((heading, index) => {
    if (heading === '' || NOTE.test(heading)) return [];
    return (
      reader.read(heading, { file, line, column: index + 1, heading: heading.slice(0, LONGEST_NAME) }) ?? []
    );
  });
}
