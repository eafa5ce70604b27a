import type { Tileset } from '../../content/content.ts';
import type { CoreLocation, CoreView } from '../../world/world.ts';
import { FlatWriter, type Link, writeString } from './flat-writer.ts';

// So that a Place fits in one message. LOOK gives the whole description and every exit.
const LONGEST_DESCRIPTION = 6000;
const MOST_EXITS = 400;

function writeTileset(writer: FlatWriter, link: Link, tileset: Tileset): void {
  writer.table(link, 7).u32(tileset.firstId);
  const image = writer.link(tileset.imageUrl !== undefined);
  writer
    .u16(tileset.tileWidth)
    .u16(tileset.tileHeight)
    .u16(tileset.columns)
    .u16(tileset.margin)
    .u16(tileset.spacing);
  writer.endTable();
  writer.string(image, tileset.imageUrl ?? '');
}

function writePlace(writer: FlatWriter, link: Link, world: CoreView, location: CoreLocation): void {
  const { archetype, grid, map } = location;
  writer.table(link, 8);
  const [key, name, description] = [writer.link(true), writer.link(true), writer.link(true)];
  writer.u16(grid.width).u16(grid.height);
  const [exits, terrains, tilesets] = [
    writer.link(true),
    writer.link(map !== undefined),
    writer.link(map !== undefined),
  ];
  writer.endTable();

  writer.string(key, archetype.key);
  writer.string(name, archetype.name);
  writer.string(description, archetype.description.slice(0, LONGEST_DESCRIPTION));
  writer.list(terrains, map?.terrains ?? [], writeString);
  writer.list(tilesets, map?.tilesets ?? [], writeTileset);
  writer.list(exits, location.exits.slice(0, MOST_EXITS), (_writer, exitLink, { direction, to, from }) => {
    writer.table(exitLink, 4);
    const [way, beyond] = [writer.link(true), writer.link(true)];
    writer.u32(from?.x ?? 0, from !== undefined).u32(from?.y ?? 0, from !== undefined);
    writer.endTable();
    writer.string(way, direction);
    writer.string(beyond, world.locationsByKey.get(to)?.archetype.name ?? '');
  });
}

/** A place never changes, so each is written once, when someone first comes to it, and copied after that. */
export class Places {
  private readonly written = new FlatWriter();
  /** By record, which all copies of a location share: where it is kept, plus 1. */
  private readonly keptAt: Int32Array;

  constructor(private readonly world: CoreView) {
    this.keptAt = new Int32Array(world.archetypes.all.length);
  }

  write(writer: FlatWriter, link: Link, location: CoreLocation): void {
    const { written, keptAt, world } = this;
    const record = world.components.Thing.archetype[location.entity];
    keptAt[record] ||= 1 + written.keep(location, (kept, at) => writePlace(kept, at, world, location));
    writer.copy(link, written, keptAt[record] - 1);
  }
}
