import type { Archetype } from '../../content/archetype.ts';
import { ServerBody, Traits } from '../../protocol/generated/wire.ts';
import type { SceneSources } from '../viewers/belongings.ts';
import { type FlatWriter, type Link, writeString } from './flat-writer.ts';

/** About 20 KB of typical records. */
export const CATALOGUE_PAGE = 128;

function traitsOf({ isNpc, isPlayer, isNarrative, isContainer, isStackable, isFixture }: Archetype): number {
  return (
    (isNpc || isPlayer ? Traits.Creature : 0) |
    (isPlayer ? Traits.Player : 0) |
    (isNarrative ? Traits.Scenery : 0) |
    (isContainer ? Traits.Container : 0) |
    (isStackable ? Traits.Stackable : 0) |
    (isFixture ? Traits.Door : 0)
  );
}

function writeArchetype(
  writer: FlatWriter,
  link: Link,
  { world, details }: SceneSources,
  index: number,
): void {
  const archetype = world.archetypes.all[index];
  const recorded = details.ofArchetype(archetype);
  writer.table(link, 7).u32(index);
  const [key, name, looks] = [writer.link(true), writer.link(true), writer.link(archetype.looks !== '')];
  // Written even when 0, which flatc's TypeScript would read as the first flag.
  writer.u16(traitsOf(archetype), true);
  const [verbs, values] = [writer.link(true), writer.link(recorded.length > 0)];
  writer.endTable();

  writer.string(key, archetype.key);
  writer.string(name, archetype.name);
  writer.string(looks, archetype.looks);
  writer.list(verbs, world.verbs.menuFor(archetype), writeString);
  writer.blob(values, recorded);
}

/** Writes the archetypes from `first` up to `end`, leaving out locations. */
export function encodeCatalogue(writer: FlatWriter, sources: SceneSources, first: number, end: number): void {
  const { world } = sources;
  const indexes = Array.from({ length: end - first }, (_, offset) => first + offset).filter(
    (index) => !world.archetypes.all[index].location,
  );
  if (indexes.length === 0) return;
  const list = writer.table(writer.startMessage(world.tick, false, ServerBody.Catalogue), 1).link(true);
  writer.endTable();
  writer.list(list, indexes, (_writer, link, index) => writeArchetype(writer, link, sources, index));
  writer.endMessage();
  if (writer.lastMessageBytes <= world.limits.serverMessageBytes || indexes.length === 1) return;

  writer.takeBackLast();
  encodeCatalogue(writer, sources, first, (first + end) >> 1);
  encodeCatalogue(writer, sources, (first + end) >> 1, end);
}
