import type { Problems } from '../../problems/problems.ts';
import type { EventSchema, RequestSchema, Schemas } from '../schema.ts';
import { readComponent } from './read-component.ts';
import { listOf, readFields } from './read-fields.ts';
import {
  componentShape,
  messageShape,
  settingNames,
  type WrittenComponent,
  type WrittenMessage,
} from './read-shapes.ts';
import { folded } from './read-value.ts';
import { type Report, readYaml, type SourceFile } from './read-yaml.ts';

export interface SchemaFiles {
  readonly components: readonly SourceFile[];
  readonly messages: readonly SourceFile[];
}

/** A schema file whose shape is sound. */
export interface Declaration<Written> {
  readonly written: Written;
  readonly report: Report;
}

export interface Declarations {
  readonly components: readonly Declaration<WrittenComponent>[];
  readonly messages: readonly Declaration<WrittenMessage>[];
}

/** Parses the files of the core, of one plugin or of a game. No two of them may use one name. */
export function parseSchemas(files: SchemaFiles, problems: Problems): Declarations {
  const owners = new Map<string, string>();
  const claim = (kind: string, name: string, file: SourceFile, setting: string, report: Report): boolean => {
    const owner = owners.get(`${kind} ${folded(name)}`);
    if (owner) report([setting], `"${name}" is already used in ${owner}.`, 'Rename one of them.');
    else owners.set(`${kind} ${folded(name)}`, file.path);
    return !owner;
  };

  const components = files.components.flatMap((file) => {
    const read = readYaml(file, componentShape, settingNames, problems);
    if (!read || !claim('component', read.written.name, file, 'name', read.report)) return [];
    if (read.written.discarded) return [read];
    for (const former of listOf(read.written.was)) claim('component', former, file, 'was', read.report);
    return [read];
  });
  const messages = files.messages.flatMap((file) => {
    const read = readYaml(file, messageShape, settingNames, problems);
    if (!read || !claim(read.written.kind, read.written.name, file, 'name', read.report)) return [];
    for (const word of commandsOf(read.written)) claim('command', word, file, 'command', read.report);
    return [read];
  });
  return { components, messages };
}

/** The schemas of the core, or of one plugin. */
export function readSchemas({ components, messages }: Declarations): Schemas {
  const present = components.filter(({ written }) => !written.discarded);
  const discarded = components.filter(({ written }) => written.discarded);
  const requests = messages.filter(({ written }) => written.kind === 'request');
  const events = messages.filter(({ written }) => written.kind === 'event');
  const overridable = (all: readonly Declaration<WrittenComponent | WrittenMessage>[]): string[] =>
    all.flatMap(({ written }) => (written.tunable ? [] : written.name));

  return {
    components: present.map(({ written, report }) => readComponent(written, report)),
    discardedComponents: discarded.flatMap(({ written }) => [written.name, ...listOf(written.was)]),
    requests: requests.map(({ written, report }) => readRequest(written, report)),
    events: events.map(({ written, report }) => readMessage(written, report)),
    inputs: readInputs(messages),
    overridable: overridable(present),
    overridableEvents: overridable(events),
    shadowed: {},
    shadowedEvents: {},
  };
}

/** What all messages have in common: a name, a doc and fields. */
export function readMessage(written: WrittenMessage, report: Report): EventSchema {
  const fields = readFields(written.fields, { saved: false, seenBy: 'everyone' }, report);
  for (const { name } of fields.filter((field) => field.type === 'timer')) {
    report(['fields', name, 'type'], 'A message cannot hold a timer.', 'Did you mean "duration"?');
  }
  for (const setting of ['command', 'target', 'range', 'needsSight', 'quiet', 'role', 'menu', 'menuOrder']) {
    if (written.kind !== 'request' && setting in written)
      report([setting], `An ${written.kind} has no ${setting}.`);
  }
  if (written.name in Object.prototype) reportReserved(written.name, report);
  return { name: written.name, doc: written.doc, fields };
}

export function readRequest(written: WrittenMessage, report: Report): RequestSchema {
  const { range, needsSight, quiet, role, menu, menuOrder } = written;
  const isRanged = range !== undefined || needsSight === true;
  const { target = isRanged } = written;
  if (isRanged && !target) report(['target'], 'A request with a range, or that needs sight, has a target.');
  return {
    ...readMessage(written, report),
    commands: commandsOf(written),
    target,
    range,
    needsSight,
    quiet,
    role,
    menu: menu === undefined ? undefined : listOf(menu),
    menuOrder,
  };
}

export function readInputs(messages: Declarations['messages']): EventSchema[] {
  return messages
    .filter(({ written }) => written.kind === 'input')
    .map(({ written, report }) => readMessage(written, report));
}

export function reportReserved(name: string, report: Report): void {
  report(['name'], `"${name}" already has a meaning in the engine.`, 'Choose another name.');
}

function commandsOf({ command }: WrittenMessage): string[] {
  return listOf(command).map((word) => word.toLowerCase());
}
