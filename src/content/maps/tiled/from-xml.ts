import { XMLParser } from 'fast-xml-parser';

interface Element {
  readonly tag: string;
  readonly line: number;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: readonly Element[];
  readonly text: string;
}

type Parsed = Record<string | symbol, unknown>;

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['group', 'group'],
]);
const METADATA = XMLParser.getMetaDataSymbol() as symbol;

/** A map, a tileset, a template or a list of object types, as Tiled would have written it in JSON, with each part's line. */
export function fromXml(text: string): unknown {
  const root = elementsOf(text, 1).find(({ tag }) => !tag.startsWith('?'));
  if (root?.tag === 'tileset') return tileset(root);
  if (root?.tag === 'objecttypes') return all(root, 'objecttype').map(objectType);
  if (root?.tag === 'template') {
    return { tileset: all(root, 'tileset').map(tileset)[0], object: all(root, 'object').map(object)[0] };
  }
  return root && { ...basics(root), tilesets: all(root, 'tileset').map(tileset), layers: layers(root) };
}

function elementsOf(text: string, firstLine: number): Element[] {
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    parseTagValue: false,
    trimValues: false,
    captureMetaData: true,
    // Tiles run to many megabytes, which the parser would gather a character at a time.
    stopNodes: ['*.data', 'chunk'],
  });

  // Elements are met in order, so lines are counted once.
  let line = firstLine;
  let lineEnd = text.indexOf('\n');
  const lineOf = (offset: number): number => {
    for (; lineEnd >= 0 && lineEnd < offset; lineEnd = text.indexOf('\n', lineEnd + 1)) line++;
    return line;
  };

  const convert = (nodes: Parsed[]): Element[] =>
    nodes.flatMap((node) => {
      const tag = Object.keys(node).find((key) => key !== ':@') ?? '';
      const inside = node[tag];
      if (!Array.isArray(inside)) return [];
      return {
        tag,
        line: lineOf((node[METADATA] as { startIndex?: number } | undefined)?.startIndex ?? 0),
        attributes: (node[':@'] ?? {}) as Record<string, string>,
        children: convert(inside),
        text: inside.map((child) => child['#text'] ?? '').join(''),
      };
    });
  return convert(parser.parse(text));
}

function all(parent: Element, tag: string): Element[] {
  return parent.children.filter((child) => child.tag === tag);
}

function basics(element: Element): object {
  const properties = all(element, 'properties')
    .flatMap((list) => all(list, 'property'))
    .map(({ attributes, text }) => ({ name: attributes.name, value: attributes.value ?? text }));
  return { ...element.attributes, line: element.line, properties };
}

function tileset(element: Element): object {
  const { source, width, trans } = all(element, 'image')[0]?.attributes ?? {};
  return {
    ...basics(element),
    image: source,
    imagewidth: width,
    transparentcolor: trans,
    tileoffset: all(element, 'tileoffset')[0]?.attributes,
    tiles: all(element, 'tile').map(tile),
  };
}

function tile(element: Element): object {
  const { source, width, height } = all(element, 'image')[0]?.attributes ?? {};
  const objects = all(element, 'objectgroup').flatMap((group) => all(group, 'object').map(object));
  const animation = all(element, 'animation').flatMap((frames) =>
    all(frames, 'frame').map(({ attributes }) => attributes),
  );
  return {
    ...basics(element),
    image: source,
    imagewidth: width,
    imageheight: height,
    animation,
    objectgroup: { objects },
  };
}

function objectType(element: Element): object {
  const properties = all(element, 'property').map(({ attributes }) => ({
    name: attributes.name,
    value: attributes.default,
  }));
  return { name: element.attributes.name, properties };
}

function layers(parent: Element): object[] {
  return parent.children
    .filter(({ tag }) => LAYER_TYPES.has(tag))
    .map((element) => ({
      ...basics(element),
      ...all(element, 'data').map(tiles)[0],
      type: LAYER_TYPES.get(element.tag),
      objects: all(element, 'object').map(object),
      layers: layers(element),
    }));
}

function tiles({ attributes: { encoding = 'xml', compression }, text, line }: Element): object {
  if (!text.includes('<chunk')) return { encoding, compression, data: text };
  const chunks = elementsOf(text, line).map((chunk) => ({ ...basics(chunk), data: chunk.text }));
  return { encoding, compression, chunks };
}

function object(element: Element): object {
  const pointsOf = (tag: string): object[] | undefined =>
    all(element, tag)[0]
      ?.attributes.points?.trim()
      .split(/\s+/)
      .map((point) => ({ x: point.split(',')[0], y: point.split(',')[1] }));
  const ellipse = all(element, 'ellipse').length > 0 || undefined;
  return { ...basics(element), ellipse, polygon: pointsOf('polygon'), polyline: pointsOf('polyline') };
}
