// Before Tiled 1.2, JSON kept properties by name and tiles by id, where it now keeps lists.

type Keyed = Record<string, unknown>;

function isKeyed(value: unknown): value is Keyed {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Without the `line` that reading gave to every JSON object. */
function entriesOf(keyed: unknown): [string, unknown][] {
  return isKeyed(keyed) ? Object.entries(keyed).filter(([key]) => key !== 'line') : [];
}

export function propertyList(properties: unknown): unknown {
  return isKeyed(properties) ? entriesOf(properties).map(([name, value]) => ({ name, value })) : properties;
}

/** An old tileset has its tiles' properties in `tileproperties`, apart from the rest of what it says of them. */
export function withTileList(tileset: unknown): unknown {
  if (!isKeyed(tileset) || (Array.isArray(tileset.tiles) && tileset.tiles.length > 0)) return tileset;
  const tiles = new Map<string, object>();
  for (const [id, tile] of entriesOf(tileset.tiles)) tiles.set(id, { ...(tile as object), id });
  for (const [id, properties] of entriesOf(tileset.tileproperties))
    tiles.set(id, { ...tiles.get(id), id, properties });
  return { ...tileset, tiles: [...tiles.values()] };
}
