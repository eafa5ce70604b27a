import { byFoldedName, folded, readValue } from '../../ecs/schemas/read-value.ts';
import { didYouMean, type Place, quoted } from '../../problems/problems.ts';
import type { Key } from '../archetype.ts';
import { directions, shortDirections } from '../directions.ts';
import type { LinkedRecord, LinkedRecords, LoadState } from '../load-state.ts';
import type { LoadedMaps } from '../maps/read-maps.ts';
import { placeIn } from '../parse/record-jar.ts';
import { entriesOf, keywordsOf, unfolded } from '../parse/values.ts';
import type { ZoneFile } from '../parse/zone-file.ts';
import { readTraits } from '../records/read-traits.ts';
import { propertyOf } from '../records/vocabulary.ts';
import { resolve, zoneOf } from '../resolve-refs.ts';
import { placeOfPlugin } from './name-claims.ts';
import { callPlugin, notAsync, storable } from './plugin-calls.ts';
import type { LinkContext, ZoneContext } from './zone-context.ts';

export function createZoneContext(state: LoadState): ZoneContext {
  const { problems, limits, schemas, choice } = state;
  const others = [...directions, ...shortDirections, ...schemas.requests.flatMap(({ commands }) => commands)];
  return {
    problems: {
      error: (finding) => problems.error(checked(finding)),
      warn: (finding) => problems.warn(checked(finding)),
      suggest: (word, known) => problems.suggest(word, known),
    },
    limits,
    schemas,
    commandWords: [...new Set([...choice.commandWords, ...others.map((word) => word.toUpperCase())])],
    keywords: (field) => keywordsOf(field),
    entries: (field) => entriesOf(field),
    lines: (field) => entriesOf(field, /[^\n]+/g),
    text: unfolded,
    placeOf(record, fieldName) {
      const field = record.fields.get(fieldName.toUpperCase());
      return field ? placeIn(field) : record.at;
    },
    zoneOf: (record, at) => zoneOf(state, record, at),
    resolve(from, ref, subject, severity = 'warn') {
      const key = resolve(state, from, ref, subject, severity);
      if (key) state.namedByPlugins.add(key);
      return key;
    },
    findField: (component, field, at) => findField(state, component, field, at),
    readValue,
  };
}

/** Calls each plugin's `linkZones`, in the order of the list. */
export function linkPlugins(
  state: LoadState,
  linkedRecords: LinkedRecords,
  loadedMaps: LoadedMaps,
  others: ZoneFile['others'],
): void {
  const { problems, vocabulary } = state;
  const zoneContext = createZoneContext(state);
  const existing = (key: Key): LinkedRecord => {
    const found = linkedRecords.get(key);
    if (!found) throw new Error(`there is no record ${quoted(String(key))}`);
    return found;
  };

  const contextFor = (plugin: string): LinkContext => ({
    ...zoneContext,
    things: linkedRecords.values(),
    thing: (key) => linkedRecords.get(key),
    recordsOf: (kind) => others.flatMap((each) => (each.kind === kind.toUpperCase() ? each.record : [])),
    isItem(key) {
      const archetype = linkedRecords.get(key)?.archetype;
      return archetype !== undefined && !archetype.location && !archetype.isPlayer && !archetype.isNpc;
    },
    hasMap: (location) => loadedMaps.has(location),
    checkTile(location, tile, subject, at) {
      loadedMaps.get(location)?.accepts(tile, subject, checked({ at, what: subject }).at, problems, true);
    },
    setField(key, fieldName, value) {
      const field = vocabulary.fields.get(fieldName.toUpperCase());
      if (field?.plugin !== plugin) throw new Error(`${quoted(fieldName)} is not one of its zoneFields`);
      Object.assign(existing(key).archetype, { [propertyOf(field.name)]: storable(value) });
    },
    removeComponent(key, component) {
      const { record, archetype } = existing(key);
      const { [component]: _removed, ...kept } = archetype.components;
      archetype.components = kept;
      archetype.isFixture = readTraits(state, record, kept).isFixture || undefined;
    },
    removeContents(holder, key) {
      const { archetype } = existing(holder);
      archetype.contents = archetype.contents.filter((placement) => placement.key !== key);
    },
  });

  for (const parts of state.choice.plugins) {
    const { name: plugin } = parts;
    callPlugin({ plugin, name: 'linkZones' }, placeOfPlugin(plugin), problems, () =>
      notAsync(parts.linkZones?.(contextFor(plugin))),
    );
  }
}

/** A finding with no place or text would fail only when it is printed, far from the plugin that made it. */
function checked<Given extends { readonly at: Place; readonly what: string; readonly fix?: string }>(
  finding: Given,
): Given {
  const { at, what, fix = '' } = finding;
  if ([at?.file, what, fix].every((text) => typeof text === 'string')) return finding;
  throw new Error('a problem needs a place as "at", and text as "what"');
}

function findField(
  { schemas, problems, vocabulary }: LoadState,
  componentName: string,
  fieldName: string,
  at: Place,
): ReturnType<ZoneContext['findField']> {
  const refuse = (what: string, name: string, known: readonly { name: string }[]): undefined => {
    problems.error(
      checked({
        at,
        what,
        fix: didYouMean(
          name,
          known.map((each) => each.name),
        ),
      }),
    );
  };
  const settable = schemas.components.filter((each) => !each.managed);
  const component = byFoldedName(settable).get(folded(componentName));
  if (!component && vocabulary.ignores(componentName, at)) return undefined;
  if (!component) return refuse(`There is no component ${quoted(componentName)}.`, componentName, settable);
  const field = byFoldedName(component.fields).get(folded(fieldName));
  if (!field)
    return refuse(`${component.name} has no field ${quoted(fieldName)}.`, fieldName, component.fields);
  return { component, field };
}
