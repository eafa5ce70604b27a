import type { ComponentSchema, EventSchema, FieldSchema, Schemas } from '../schema.ts';

const NOTICE = '// Generated from the schemas. Edit those, not this file.';
const PACKAGE = 'tickwright';

interface Member {
  readonly name: string;
  readonly lines: readonly string[];
}

/** The members of each generated interface. A shadowed schema is given under its plain name. */
function membersOf(
  { components, requests, events, inputs, overridable, shadowed, shadowedEvents }: Schemas,
  isShipped = false,
): Record<string, Member[]> {
  const shippedNames = new Map(overridable.map((name) => [shadowed[name] ?? name, name]));
  const hiddenEvents = Object.values(shadowedEvents);
  const member = (name: string, lines: string[]): Member => ({ name, lines });
  return {
    Components: components
      .filter(({ name }) => !shippedNames.has(name))
      .map((each) => member(each.name, componentLines(each, isShipped))),
    ShippedComponents: components.flatMap((each) => {
      const name = shippedNames.get(each.name);
      return name ? member(name, componentLines({ ...each, name }, isShipped)) : [];
    }),
    Requests: requests.map((each) => member(each.name, messageLines(each))),
    Inputs: inputs.map((each) => member(each.name, messageLines(each))),
    Events: events
      .filter(({ name }) => !hiddenEvents.includes(name))
      .map((each) => member(each.name, messageLines(each))),
  };
}

/** The fields that a game adds to the components of `base`, whose own types are already declared. */
function addedFields({ components, shadowed }: Schemas, base: Schemas): Member[] {
  return base.components.flatMap(({ name, fields: known }) => {
    const { fields = [] } = components.find((each) => each.name === (shadowed[name] ?? name)) ?? {};
    const added = fields.filter((field) => !known.some((each) => each.name === field.name));
    return added.length > 0 ? { name, lines: objectType(`${name}: `, added, columnType, ';') } : [];
  });
}

/** TypeScript for the core's schemas or, given a `base`, an augmentation of `module` with what is added to that. */
export function typesFor(schemas: Schemas, base?: Schemas, module = PACKAGE): string {
  const known: Record<string, readonly Member[]> = base ? membersOf(base) : {};
  const interfaces = Object.entries({
    ...membersOf(schemas, module !== PACKAGE || !base),
    ...(base && { AddedFields: addedFields(schemas, base) }),
  })
    .flatMap(([title, members]) => {
      const added = members.filter(({ name }) => !known[title]?.some((each) => each.name === name));
      if (base && added.length === 0) return [];
      const lines = added.flatMap((each) => each.lines);
      return ['', ...block(`${base ? '' : 'export '}interface ${title} {`, lines, '}')];
    })
    .slice(1);

  const used = ['Component', 'Managed', 'Table'].filter((type) =>
    interfaces.some((line) => new RegExp(`^ *readonly \\w+: ${type}<`).test(line)),
  );
  const from = base ? module : './component.ts';
  const head = used.length > 0 ? `import type { ${used.join(', ')} } from '${from}';` : `import '${from}';`;
  const body =
    base && interfaces.length > 0 ? block(`declare module '${module}' {`, interfaces, '}') : interfaces;
  return `${[NOTICE, head, '', ...body].join('\n')}\n`;
}

/** A shipped component's type has its name, by which it finds the fields that a game adds. */
function componentLines({ name, doc, managed, key, fields }: ComponentSchema, isShipped: boolean): string[] {
  const head = `readonly ${name}: ${managed ? 'Managed' : key ? 'Table' : 'Component'}<`;
  const parameters = managed ? [] : [key, isShipped && name].filter(Boolean);
  return [
    ...comment(doc),
    ...objectType(head, fields, columnType, `${parameters.map((each) => `, '${each}'`).join('')}>;`),
  ];
}

function messageLines({ name, doc, fields }: EventSchema): string[] {
  return [...comment(doc), ...objectType(`${name}: `, fields, valueType, ';')];
}

function inlineType(fields: readonly FieldSchema[], typeOf: (field: FieldSchema) => string): string {
  return `{ ${fields.map((field) => `${field.name}: ${typeOf(field)}`).join('; ')} }`;
}

function columnType({ type, values, fields = [] }: FieldSchema): string {
  if (type === 'list') return `{ list: ${columnType(fields[0])} }`;
  if (type === 'record') return `{ record: ${inlineType(fields, columnType)} }`;
  return type === 'enum' ? `[${values.map((word) => `'${word}'`).join(', ')}]` : `'${type}'`;
}

function valueType({ type, values, fields = [] }: FieldSchema): string {
  if (type === 'list') return `ReadonlyArray<${valueType(fields[0])}>`;
  if (type === 'record') return inlineType(fields, valueType);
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
