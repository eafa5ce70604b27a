import { didYouMean } from '../../problems/problems.ts';
import { isCompound, isSameValue } from '../../protocol/field-values.ts';
import type { ComponentSchema, FieldSchema } from '../schema.ts';
import { checkKey } from './check-key.ts';
import { type Complain, readCompoundDefault } from './read-default.ts';
import { listOf, readField, readFields } from './read-fields.ts';
import type { WrittenComponent, WrittenField } from './read-shapes.ts';
import { folded } from './read-value.ts';
import type { Report } from './read-yaml.ts';

export function readComponent(written: WrittenComponent, report: Report): ComponentSchema {
  const { name, doc, key, saved = true, seenBy = 'nobody', managed = false } = written;
  const fields = readFields(written.fields, { saved, seenBy }, report);
  const discarded = listOf(written.discardedFields);
  checkFormerNames(fields, discarded, report);
  if (key) checkKey(key, fields, saved, report);
  return {
    name,
    doc,
    saved,
    seenBy,
    managed,
    ...(key && { key }),
    fields,
    was: listOf(written.was),
    discarded,
  };
}

/** A saved value must have exactly one place to go. */
function checkFormerNames(
  fields: readonly FieldSchema[],
  discarded: readonly string[],
  report: Report,
): void {
  const taken = new Set(fields.map((field) => field.name));
  const claim = (former: string, path: string[]): void => {
    if (taken.has(former)) report(path, `"${former}" is already a field, or a former name of one.`);
    taken.add(former);
  };
  for (const field of fields) for (const former of field.was) claim(former, ['fields', field.name, 'was']);
  for (const former of discarded) claim(former, ['discardedFields']);
}

/** A game's file for one of the engine's components. It may repeat the other settings, but only changes defaults and adds fields. */
export function extendComponent(
  engine: ComponentSchema,
  written: WrittenComponent,
  report: Report,
): ComponentSchema {
  const refuse = (...path: string[]): void =>
    report(
      path,
      `${engine.name} is the engine's component, so "${path.join('.')}" cannot be changed.`,
      engine.managed ? 'Choose another name.' : 'Change only its defaults, or choose another name.',
    );
  const {
    fields: changes,
    discardedFields,
    doc: _doc,
    tunable: _tunable,
    extends: _extends,
    ...settings
  } = written;
  for (const setting of differences(settings, engine)) refuse(setting);

  const change = (field: FieldSchema, wanted: WrittenField): FieldSchema => {
    const { doc: _fieldDoc, of: _of, default: given, ...others } = wanted;
    const complain: Complain = (setting, what, fix) =>
      report(['fields', field.name, setting], `The ${setting} of "${field.name}": ${what}.`, fix);
    for (const setting of differences(others, field)) refuse('fields', field.name, setting);
    if (wanted.of && !isSameContents(field, wanted)) refuse('fields', field.name, 'of');
    if (given === undefined) return field;
    const rules = { default: given, ...(field.type === 'enum' && { values: [...field.values] }) };
    const value = isCompound(field)
      ? readCompoundDefault(field, given, complain)
      : readField(field.name, field.type, rules, field, report).default;
    if (engine.managed && !isSameValue(value, field.default)) refuse('fields', field.name, 'default');
    return { ...field, default: value };
  };
  const fields = [
    ...engine.fields.map((field) => change(field, changes?.[field.name] ?? {})),
    ...readAddedFields(engine, changes ?? {}, report),
  ];
  const discarded = [...new Set([...engine.discarded, ...listOf(discardedFields)])];
  checkFormerNames(fields, discarded, report);
  return { ...engine, fields, discarded };
}

function isSameContents(field: FieldSchema, wanted: WrittenField): boolean {
  const { fields } = readField(field.name, field.type, wanted, field, () => {});
  return JSON.stringify(fields) === JSON.stringify(field.fields);
}

function readAddedFields(
  engine: ComponentSchema,
  written: Readonly<Record<string, WrittenField>>,
  report: Report,
): FieldSchema[] {
  const names = engine.fields.map((field) => field.name);
  const added = Object.entries(written).filter(([name, { type }]) => {
    if (names.includes(name)) return false;
    if (type && !engine.managed && !names.some((each) => folded(each) === folded(name))) return true;
    const advice = engine.managed
      ? 'Put new fields in a component of your own.'
      : 'To add it, give it a type.';
    report(
      ['fields', name],
      `The engine's ${engine.name} has no field "${name}".`,
      didYouMean(name, names) ?? advice,
    );
    return false;
  });
  return readFields(Object.fromEntries(added), engine, report);
}

function differences(written: object, engine: object): string[] {
  const settings = new Map(Object.entries(engine));
  return Object.entries(written)
    .filter(([setting, value]) => String(value) !== String(settings.get(setting)))
    .map(([setting]) => setting);
}
