import type { ComponentSchema, Schemas } from '../../ecs/schema.ts';
import { byFoldedName, folded } from '../../ecs/schemas/read-value.ts';
import { type Place, type Problems, quoted } from '../../problems/problems.ts';
import type {
  ContentParts,
  PluginChoice,
  RecordKind,
  ZoneComponent,
  ZoneField,
} from '../extension/content-parts.ts';
import { GAME, NameClaims, ownerOf, placeOfPlugin } from '../extension/name-claims.ts';
import type { PluginEntry } from '../extension/plugin-calls.ts';
import {
  archetypeProperties,
  fieldSynonyms,
  headerFields,
  overridableFields,
  recordFields,
} from '../parse/field-names.ts';
import type { Fields } from '../parse/jar-fields.ts';
import { schemasOfPlugin } from '../schemas/schema-files.ts';
import { coreComponents } from './component-rules.ts';

/** A field, a kind of record or a component of a plugin that the game leaves out. */
interface LeftOutName {
  readonly plugin: string;
  readonly name: string;
  readonly schema?: ComponentSchema;
  readonly rules?: ZoneComponent;
}

/** The names that zones may use: the core's, and those that the plugins and the game add. */
export class ZoneVocabulary {
  /** By name in upper case, as are the next two. */
  readonly coreFields: ReadonlySet<string>;
  readonly fields = new Map<string, PluginEntry<ZoneField>>();
  /** With those of plugins that are left out, whose records must still be told from things. */
  readonly kinds = new Map<string, PluginEntry<RecordKind>>();
  /** By the name that the component has in the schemas. */
  readonly componentRules = new Map<string, PluginEntry<ZoneComponent>>();
  /** By folded name. */
  readonly leftOut = new Map<string, LeftOutName>();
  /** Every field of a thing that is not a component, as the docs spell it. */
  readonly fieldNames: string[];
  private readonly components: ReadonlyMap<string, ComponentSchema>;
  private readonly warnedOf = new Set<string>();

  constructor(
    private readonly schemas: Schemas,
    { plugins, leftOut }: PluginChoice,
    private readonly problems: Problems,
  ) {
    const components = byFoldedName(schemas.components);
    this.components = components;
    this.fieldNames = recordFields.filter(
      (name) => !(overridableFields.includes(name) && components.has(folded(name))),
    );
    this.coreFields = new Set(this.fieldNames.map((name) => name.toUpperCase()));
    this.addFieldsAndKinds(plugins, components);
    for (const plugin of leftOut) this.addLeftOut(plugin, components);
    this.addComponentRules(plugins);
  }

  /** Of the fields and of the components that a zone may set. */
  get allNames(): string[] {
    const settable = this.schemas.components.filter(({ managed }) => !managed);
    return [...this.fieldNames, ...settable.map(({ name }) => name)];
  }

  /** The fields that a record of some kind may give many times, in upper case. */
  get repeatableFields(): string[] {
    return [...this.kinds.values()]
      .flatMap(({ part }) => part.repeatable ?? [])
      .map((name) => name.toUpperCase());
  }

  /** The component that a field's name, in upper case, stands for. */
  componentOf(name: string): ComponentSchema | undefined {
    return this.coreFields.has(name) || this.fields.has(name) ? undefined : this.components.get(folded(name));
  }

  /** What all spellings of a thing's field have in common, or nothing if the name, in upper case, is no field. */
  identify(name: string): string | undefined {
    if (this.coreFields.has(name) || this.fields.has(name)) return fieldSynonyms.get(name) ?? name;
    return (this.componentOf(name) ?? this.leftOut.get(folded(name)))?.name;
  }

  /** The kind of a record, unless it is a thing. */
  kindOf(fields: Fields): PluginEntry<RecordKind> | undefined {
    for (const key of this.kinds.keys()) if (fields.has(key)) return this.kinds.get(key);
    return undefined;
  }

  /** Whether a name is of a plugin that is left out. The first such name of each plugin gets a warning. */
  ignores(name: string, at: Place): boolean {
    const found = this.leftOut.get(folded(name));
    if (!found || this.warnedOf.has(found.plugin)) return found !== undefined;
    this.warnedOf.add(found.plugin);
    this.problems.warn({
      at,
      what: `The game leaves out ${ownerOf(found.plugin)}, so ${found.name} and all else of that plugin is ignored in zones.`,
    });
    return true;
  }

  private addFieldsAndKinds(
    plugins: readonly ContentParts[],
    components: ReadonlyMap<string, ComponentSchema>,
  ): void {
    const claims = new NameClaims(this.problems);
    claims.reserveForCore([
      ...recordFields,
      ...headerFields,
      ...archetypeProperties,
      ...Object.getOwnPropertyNames(Object.prototype),
    ]);
    const game = plugins.find(({ name }) => name === GAME);
    const gameNames = new Set(Object.keys({ ...game?.zoneFields, ...game?.recordKinds }).map(folded));
    const shipped = new Set<string>();
    for (const plugin of [undefined, ...plugins.filter((each) => each !== game)]) {
      const names = schemasOfPlugin(plugin, this.problems).components.map(({ name }) => name);
      for (const name of names) shipped.add(folded(name));
      // A field of the game's wins over a shipped component, since fields are looked up first.
      claims.reserve(
        plugin?.name,
        names.filter((name) => !gameNames.has(folded(name))),
      );
    }

    const isTakenByGame = (key: string): boolean =>
      gameNames.has(key) || (components.has(key) && !shipped.has(key));
    for (const { name: plugin, zoneFields = {}, recordKinds = {} } of plugins) {
      const mayHave = (kind: string, name: string): boolean =>
        (plugin === GAME || !isTakenByGame(folded(name))) && claims.claim(plugin, kind, name);
      for (const [name, part] of Object.entries(zoneFields)) {
        if (!mayHave('zone field', name)) continue;
        this.fields.set(name.toUpperCase(), { plugin, name, part });
        this.fieldNames.push(name);
      }
      for (const [name, part] of Object.entries(recordKinds)) {
        if (mayHave('kind of record', name)) this.kinds.set(name.toUpperCase(), { plugin, name, part });
      }
    }
  }

  private addLeftOut(parts: ContentParts, components: ReadonlyMap<string, ComponentSchema>): void {
    const { name: plugin, zoneFields = {}, recordKinds = {}, zoneComponents = {} } = parts;
    const isFree = (name: string): boolean =>
      !components.has(folded(name)) &&
      !this.fields.has(name.toUpperCase()) &&
      !this.kinds.has(name.toUpperCase());

    for (const schema of schemasOfPlugin(parts, this.problems).components) {
      const { name } = schema;
      const rules = zoneComponents[name];
      const copy = components.get(folded(name));
      if (isFree(name)) this.leftOut.set(folded(name), { plugin, name, schema, rules });
      // A game that keeps a copy of the component also keeps zones that are written for it.
      else if (rules && copy && layoutOf(copy) === layoutOf(schema))
        this.componentRules.set(copy.name, { plugin, name, part: rules });
    }
    for (const name of Object.keys(zoneFields).filter(isFree)) {
      this.leftOut.set(folded(name), { plugin, name });
      this.fieldNames.push(name);
    }
    for (const name of Object.keys(recordKinds).filter(isFree)) {
      this.leftOut.set(folded(name), { plugin, name });
      this.kinds.set(name.toUpperCase(), { plugin, name, part: recordKinds[name] });
    }
  }

  private addComponentRules(plugins: readonly ContentParts[]): void {
    const { components, shadowed } = this.schemas;
    const claims = new NameClaims(this.problems);
    claims.reserveForCore(Object.keys(coreComponents));
    for (const [name, part] of Object.entries(coreComponents))
      this.componentRules.set(name, { plugin: 'core', name, part });

    for (const { name: plugin, zoneComponents = {} } of plugins) {
      for (const [name, part] of Object.entries(zoneComponents)) {
        const inSchemas = plugin === GAME ? name : (shadowed[name] ?? name);
        if (components.some((each) => each.name === inSchemas)) {
          if (plugin === GAME || claims.claim(plugin, 'zoneComponents entry', name))
            this.componentRules.set(inSchemas, { plugin, name, part });
        } else if (!this.leftOut.has(folded(name))) {
          const what = `The zoneComponents of ${ownerOf(plugin)} name ${quoted(name)}, which is not a component.`;
          const fix = this.problems.suggest(name, () => components.map((each) => each.name));
          this.problems.error({ at: placeOfPlugin(plugin), what, fix });
        }
      }
    }
  }
}

function layoutOf({ fields }: ComponentSchema): string {
  return fields.map(({ name, type }) => `${name}:${type}`).join();
}

/** The property of an archetype that holds a zone field's value: `OnReset` would be in `onReset`. */
export function propertyOf(fieldName: string): string {
  return fieldName[0].toLowerCase() + fieldName.slice(1);
}

export function fieldsNamingRecords({ plugins, leftOut }: PluginChoice): string[] {
  const fields = [...plugins, ...leftOut].flatMap(({ zoneFields = {} }) => Object.entries(zoneFields));
  return [...new Set(fields.flatMap(([name, { namesRecords }]) => (namesRecords ? propertyOf(name) : [])))];
}
