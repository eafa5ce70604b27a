import { z } from 'zod';
import { type FieldType, fieldTypes } from '../../protocol/layouts.ts';
import { LONGEST_RANGE } from '../schema.ts';

const MOST_FIELDS = 255;
const MOST_ENUM_VALUES = 256;

const name = z
  .string()
  .max(64)
  .regex(/^[A-Za-z]\w*$/, 'a name is an ASCII letter, then letters, digits or _');
const word = z
  .string()
  .max(64)
  .regex(/^[\p{L}\p{M}\p{N}_-]+$/u, 'a word is letters, digits, _ and -, with no spaces');
const doc = z.string().optional().describe('What it is for. It becomes a comment in the generated types.');
const tunable = z
  .boolean()
  .optional()
  .describe(
    "For the engine and plugins: a game's file of this name changes defaults, and does not replace it.",
  );
const audience = z.enum(['everyone', 'owner', 'nobody']);
const bound = z.union([z.number(), z.string()], 'expected a number or a duration').optional();

function oneOrMany(each: z.ZodString): z.ZodOptional<z.ZodType<string | string[]>> {
  return z.union([each, z.array(each).max(MOST_FIELDS)], 'expected a name or a list of names').optional();
}

function fieldsOf<Field extends z.ZodType>(field: Field): z.ZodType<Record<string, z.output<Field>>> {
  return z
    .record(name, field)
    .refine((fields) => Object.keys(fields).length <= MOST_FIELDS, `at most ${MOST_FIELDS} fields fit`);
}

const plainValue = z.union([z.number(), z.boolean(), z.string()], 'expected a number, true, false or text');
const recordValue = z.record(z.string(), plainValue);

const plainField = z.strictObject({
  type: z.enum(fieldTypes).optional().describe("Needed, except to change the default of an engine's field."),
  doc,
  default: z
    .union(
      [plainValue, recordValue, z.array(z.union([plainValue, recordValue]))],
      'expected a number, true, false, text, a list or a record',
    )
    .optional()
    .describe('Its value when none is given. For a timer, the delay that it starts with.'),
  min: bound.describe('The least that a zone or a request may give.'),
  max: bound.describe('The most that a zone or a request may give. For a list, the most items.'),
  values: z
    .array(word)
    .min(1)
    .max(MOST_ENUM_VALUES, `at most ${MOST_ENUM_VALUES} words fit`)
    .optional()
    .describe("An enum's words."),
});

const conversions = {
  was: oneOrMany(name).describe('Former names, whose saved values this field takes over.'),
  valuesWere: z.record(word, word).optional().describe("An enum's former words, each with its present one."),
  discardUnfit: z.boolean().optional().describe('Saved values that no longer fit are given up.'),
};

function contentsOf<Field extends z.ZodObject>(
  field: Field,
): z.ZodOptional<z.ZodType<FieldType | z.output<Field> | Record<string, z.output<Field>>>> {
  // Its type is needed, as that is what tells an item's settings from a record's fields.
  const item = field.extend({ type: z.enum(fieldTypes) }) as unknown as Field;
  return z
    .union([z.enum(fieldTypes), item, fieldsOf(field)])
    .optional()
    .describe(
      "A list's item: a type, a field's settings, or a record's fields by name. Or a record's fields.",
    );
}

const messageField = plainField.extend({ of: contentsOf(plainField) });

const componentField = plainField.extend({
  of: contentsOf(plainField.extend(conversions)),
  seenBy: audience.optional().describe("Who is sent this field, in place of the component's setting."),
  saved: z.boolean().optional().describe('False leaves this field out of a saved component.'),
  ...conversions,
  runsOffline: z.boolean().optional().describe('The timer runs on while its owner is logged out.'),
});

export const componentShape = z
  .strictObject({
    name: name.describe('Its name in zones, systems and clients.'),
    doc,
    key: name.optional().describe('The field that rows are found by. It makes the component a table.'),
    saved: z.boolean().optional().describe('Whether its values outlive a restart. The default is true.'),
    seenBy: audience.optional().describe('Who is sent its values. The default is nobody.'),
    managed: z.boolean().optional().describe('For the components of the engine and of plugins only.'),
    tunable,
    extends: z.boolean().optional().describe("This file adds to the engine's component of its name."),
    was: oneOrMany(name).describe('Former names, whose saved values this component takes over.'),
    discarded: z.boolean().optional().describe('The component is gone, and its saved values are given up.'),
    discardedFields: oneOrMany(name).describe('Former fields whose saved values are given up.'),
    fields: fieldsOf(componentField).nullish(),
  })
  .meta({ title: 'Tickwright component' });

export const messageShape = z
  .strictObject({
    name: name.describe('Its name in handlers and clients.'),
    kind: z
      .enum(['request', 'event', 'input'])
      .describe(
        'A request comes from a client. An event goes to clients. An input is submitted to the server, or comes in a parcel.',
      ),
    doc,
    command: oneOrMany(word).describe('Words that start the request when typed.'),
    target: z.boolean().optional().describe('The request names a thing, which is carried or walked up to.'),
    range: z
      .int()
      .min(0)
      .max(LONGEST_RANGE)
      .optional()
      .describe('The player comes only within this many tiles of the target.'),
    needsSight: z.boolean().optional().describe('The player comes on until nothing hides the target.'),
    quiet: z.boolean().optional().describe('The request does not interrupt what the player is doing.'),
    role: word.optional().describe('Only a player with this role may make the request, or see it in help.'),
    menu: oneOrMany(name).describe(
      'The request is in the menus of things with any of these components. [] is none.',
    ),
    menuOrder: z
      .number()
      .optional()
      .describe('Its place in a menu, lowest first. get has 40, use 60 and examine 100.'),
    tunable,
    fields: fieldsOf(messageField).nullish(),
  })
  .meta({ title: 'Tickwright message' });

export type WrittenField = z.output<typeof componentField>;
export type WrittenComponent = z.output<typeof componentShape>;
export type WrittenMessage = z.output<typeof messageShape>;

/** What a misspelt setting is compared with. */
export const settingNames = Object.keys({
  ...componentShape.shape,
  ...messageShape.shape,
  ...componentField.shape,
});
