import type { Problems } from '../problems/problems.ts';
import { equipmentLayout } from '../protocol/layouts.ts';
import { readComponent, withDefaults } from './read-component.ts';
import { listOf, readFields } from './read-fields.ts';
import { componentShape, messageShape, settingNames, type WrittenMessage } from './read-shapes.ts';
import { folded } from './read-value.ts';
import { type Report, readYaml, type SourceFile } from './read-yaml.ts';
import type { EventSchema, RequestSchema, Schemas } from './schema.ts';

export interface SchemaFiles {
  readonly components: readonly SourceFile[];
  readonly messages: readonly SourceFile[];
}

/** What a game's schemas are added to. */
export interface Engine {
  readonly schemas: Schemas;
  /** Names that mean something else in a zone, folded. */
  readonly reserved: ReadonlySet<string>;
}

/** Reads the engine's own schemas or, given those, a game's on top of them. */
export function readSchemas(files: SchemaFiles, problems: Problems, engine?: Engine): Schemas {
  return {
    ...readComponents(files.components, problems, engine),
    ...readMessages(files.messages, problems, engine?.schemas),
  };
}

/** Gives each name to the first file that asks for it, and reports any other. */
function nameClaims(): (name: string, file: SourceFile, setting: string, report: Report) => boolean {
  const owners = new Map<string, string>();
  return (name, file, setting, report) => {
    const owner = owners.get(folded(name));
    if (owner) report([setting], `"${name}" is already used in ${owner}.`, 'Rename one of them.');
    else owners.set(folded(name), file.path);
    return !owner;
  };
}

function readComponents(
  files: readonly SourceFile[],
  problems: Problems,
  engine?: Engine,
): Pick<Schemas, 'components' | 'discardedComponents'> {
  const components = new Map(engine?.schemas.components.map((each) => [folded(each.name), each]));
  const discardedComponents = [...(engine?.schemas.discardedComponents ?? [])];
  const claim = nameClaims();

  for (const file of files) {
    const read = readYaml(file, componentShape, settingNames, problems);
    if (!read || !claim(read.written.name, file, 'name', read.report)) continue;
    const { written, report } = read;
    const key = folded(written.name);
    const original = components.get(key);

    if (original) {
      components.set(key, withDefaults(original, { ...written, name: original.name }, report));
    } else if (engine && isReserved(written.name, engine)) {
      report(['name'], `"${written.name}" already has a meaning in the engine.`, 'Choose another name.');
    } else if (engine && written.managed) {
      report(['managed'], "Only the engine's own components are managed.", 'Remove this line.');
    } else if (written.discarded) {
      discardedComponents.push(written.name, ...listOf(written.was));
    } else {
      for (const former of listOf(written.was)) {
        if (components.has(folded(former))) report(['was'], `"${former}" is still a component.`);
        else claim(former, file, 'was', report);
      }
      components.set(key, readComponent(written, report));
    }
  }
  return { components: [...components.values()], discardedComponents };
}

function isReserved(name: string, engine: Engine): boolean {
  return engine.reserved.has(folded(name)) || name === equipmentLayout.name || name in Object.prototype;
}

function readMessages(
  files: readonly SourceFile[],
  problems: Problems,
  engine?: Schemas,
): Pick<Schemas, 'requests' | 'events'> {
  const requests = [...(engine?.requests ?? [])];
  const events = [...(engine?.events ?? [])];
  const claims = { request: nameClaims(), event: nameClaims(), command: nameClaims() };

  for (const file of files) {
    const read = readYaml(file, messageShape, settingNames, problems);
    if (!read || !claims[read.written.kind](read.written.name, file, 'name', read.report)) continue;
    const { written, report } = read;
    const commands = listOf(written.command).map((word) => word.toLowerCase());
    for (const word of commands) claims.command(word, file, 'command', report);

    const message = readMessage(written, report);
    if (written.kind === 'event') add(events, message, report);
    else add(requests, { ...message, commands, target: written.target ?? false }, report);
  }
  return { requests, events };
}

function readMessage(written: WrittenMessage, report: Report): EventSchema {
  const fields = readFields(written.fields, { saved: false, seenBy: 'everyone' }, report);
  for (const { name } of fields.filter((field) => field.type === 'timer')) {
    report(['fields', name, 'type'], 'A message cannot hold a timer.', 'Did you mean "duration"?');
  }
  for (const setting of ['command', 'target']) {
    if (written.kind === 'event' && setting in written) report([setting], `An event has no ${setting}.`);
  }
  return { name: written.name, doc: written.doc, fields };
}

/** An exact copy of one of the engine's is harmless: a game may start from a copy of its whole folder. */
function add<Message extends EventSchema | RequestSchema>(
  all: Message[],
  next: Message,
  report: Report,
): void {
  const original = all.find((other) => other.name === next.name);
  if (!original && !(next.name in Object.prototype)) all.push(next);
  else if (JSON.stringify(original) !== JSON.stringify(next)) {
    report(['name'], `"${next.name}" already has a meaning in the engine.`, 'Choose another name.');
  }
}
