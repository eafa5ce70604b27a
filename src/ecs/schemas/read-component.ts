import { didYouMean } from '../../problems/problems.ts';
import type { ComponentSchema, FieldSchema } from '../schema.ts';
import { listOf, readField, readFields } from './read-fields.ts';
import type { WrittenComponent, WrittenField } from './read-shapes.ts';
import type { Report } from './read-yaml.ts';

export function readComponent(written: WrittenComponent, report: Report): ComponentSchema {
  const { name, doc, saved = true, seenBy = 'nobody', managed = false } = written;
  const fields = readFields(written.fields, { saved, seenBy }, report);
  const discarded = listOf(written.discardedFields);

  // A saved value must have exactly one place to go.
  const taken = new Set(fields.map((field) => field.name));
  const claim = (former: string, path: string[]): void => {
    if (taken.has(former)) report(path, `"${former}" is already a field, or a former name of one.`);
    taken.add(former);
  };
  for (const field of fields) for (const former of field.was) claim(former, ['fields', field.name, 'was']);
  for (const former of discarded) claim(former, ['discardedFields']);

  return { name, doc, saved, seenBy, managed, fields, was: listOf(written.was), discarded };
}

/** A game's file for a tunable component. It may repeat the other settings, but changes only defaults. */
export function withDefaults(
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
  const { fields: changes, doc: _doc, tunable: _tunable, ...settings } = written;
  for (const setting of differences(settings, engine)) refuse(setting);

  const names = engine.fields.map((field) => field.name);
  for (const name of Object.keys(changes ?? {}).filter((each) => !names.includes(each))) {
    const fix = didYouMean(name, names) ?? 'Put new fields in a component of your own.';
    report(['fields', name], `The engine's ${engine.name} has no field "${name}".`, fix);
  }

  const change = (field: FieldSchema, wanted: WrittenField): FieldSchema => {
    const { doc: _fieldDoc, default: given, ...others } = wanted;
    for (const setting of differences(others, field)) refuse('fields', field.name, setting);
    if (given === undefined) return field;
    const rules = { default: given, ...(field.type === 'enum' && { values: [...field.values] }) };
    const value = readField(field.name, field.type, rules, field, report).default;
    if (engine.managed && value !== field.default) refuse('fields', field.name, 'default');
    return { ...field, default: value };
  };
  return { ...engine, fields: engine.fields.map((field) => change(field, changes?.[field.name] ?? {})) };
}

function differences(written: object, engine: object): string[] {
  const settings = new Map(Object.entries(engine));
  return Object.entries(written)
    .filter(([setting, value]) => String(value) !== String(settings.get(setting)))
    .map(([setting]) => setting);
}
