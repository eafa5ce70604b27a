import type { ComponentSchema, EventSchema, FieldSchema, Schemas } from './schema.ts';

const NOTICE = '// Generated from the schemas. Edit those, not this file.';

/** TypeScript for the engine's schemas or, given those, for what a game adds to them. */
export function typesFor(schemas: Schemas, engine?: Schemas): string {
  const own = <Each extends { name: string }>(all: readonly Each[], base: readonly Each[] = []): Each[] =>
    all.filter(({ name }) => !base.some((each) => each.name === name));
  const components = own(schemas.components, engine?.components);
  const prefix = engine ? '' : 'export ';
  const members = {
    Components: components.flatMap(componentLines),
    Requests: own(schemas.requests, engine?.requests).flatMap(messageLines),
    Events: own(schemas.events, engine?.events).flatMap(messageLines),
  };
  const interfaces = Object.entries(members)
    .filter(([, lines]) => !engine || lines.length > 0)
    .flatMap(([name, lines]) => ['', ...block(`${prefix}interface ${name} {`, lines, '}')])
    .slice(1);

  const lines = engine
    ? [
        components.length > 0 ? "import type { Component } from 'tickwright';" : "import 'tickwright';",
        '',
        ...(interfaces.length > 0 ? block("declare module 'tickwright' {", interfaces, '}') : []),
      ]
    : ["import type { Component, Managed } from './component.ts';", '', ...interfaces];
  return `${[NOTICE, ...lines].join('\n')}\n`;
}

function componentLines({ name, doc, managed, fields }: ComponentSchema): string[] {
  const head = `readonly ${name}: ${managed ? 'Managed' : 'Component'}<`;
  return [...comment(doc), ...objectType(head, fields, columnType, '>;')];
}

function messageLines({ name, doc, fields }: EventSchema): string[] {
  return [...comment(doc), ...objectType(`${name}: `, fields, valueType, ';')];
}

function columnType({ type, values }: FieldSchema): string {
  return type === 'enum' ? `[${values.map((word) => `'${word}'`).join(', ')}]` : `'${type}'`;
}

function valueType({ type, values }: FieldSchema): string {
  if (type === 'enum') return values.map((word) => `'${word}'`).join(' | ');
  if (type === 'text' || type === 'ref') return 'string';
  return type === 'bool' ? 'boolean' : 'number';
}

function objectType(
  head: string,
  fields: readonly FieldSchema[],
  typeOf: (field: FieldSchema) => string,
  tail: string,
): string[] {
  if (fields.length === 0) return [`${head}Record<never, never>${tail}`];
  const members = fields.flatMap((field) => [...comment(field.doc), `${field.name}: ${typeOf(field)};`]);
  return block(`${head}{`, members, `}${tail}`);
}

function block(open: string, lines: readonly string[], close: string): string[] {
  // A game's types merge with these, which only an interface allows.
  if (lines.length === 0) {
    return ['// biome-ignore lint/suspicious/noEmptyInterface: it is there to be merged.', open + close];
  }
  return [open, ...lines.map((line) => line && `  ${line}`), close];
}

function comment(doc: string | undefined): string[] {
  return doc ? [`/** ${doc.trim().replace(/\s+/g, ' ').replaceAll('*/', '*\\/')} */`] : [];
}
