import type { Limits } from '../problems/limits.ts';
import { type Place, quoted } from '../problems/problems.ts';
import type { Placement } from './archetype.ts';
import { type Draft, type Drafts, type Library, refIn } from './library.ts';
import type { Link, Links } from './link-contents.ts';
import { NONE } from './values.ts';
import { walk } from './walk.ts';

/** What one deep copy of a record would come to. */
interface Size {
  readonly entities: number;
  /** How many holders its innermost thing is inside, itself included. */
  readonly depth: number;
}

const LEAF: Size = { entities: 1, depth: 0 };

/** Cuts loops, fills in each archetype's contents, and counts what copying would make before anything is copied. */
export function assemble(library: Library, drafts: Drafts, links: Links): void {
  const cut = new Set<Link>();
  const sizes = new Map<Draft, Size>();
  const sizeOf = (draft: Draft): Size => sizes.get(draft) ?? LEAF;
  const locations = drafts.values().filter(({ archetype }) => archetype.location);

  // From the locations first, so that a loop is cut at the link farthest from where it is placed.
  walk<Draft, Link>([...locations, ...links.keys()], {
    edgesOf: (draft) => links.get(draft) ?? NONE,
    target: (link) => link.thing,
    nameOf: (draft) => refIn(draft.record.key),
    onLoop(link, _from, loop) {
      cut.add(link);
      const what = `A thing would contain itself, in the loop ${loop}. The last link is left out.`;
      library.problems.warn({ at: link.at, what });
    },
    onDone(draft) {
      const kept = links.get(draft)?.filter((link) => !cut.has(link));
      if (!kept) return;
      draft.archetype.contents = kept.map(placementOf);
      for (const { thing } of kept) thing.isPlaced = true;
      sizes.set(draft, measure(library, draft, kept, sizeOf));
      checkRoom(library, draft, kept);
    },
  });

  let entities = 0;
  for (const location of locations) {
    entities += sizeOf(location).entities;
    if (entities <= library.limits.entities) continue;
    // A record that is too large by itself has been reported already.
    if (sizeOf(location).entities <= library.limits.entities) {
      refuse(
        library,
        location.record.at,
        `With ${nameOf(location)}, the world has more things than`,
        'entities',
      );
    }
    break;
  }
}

function placementOf({ thing, outOfPlay, tile: { x, y } }: Link): Placement {
  const placement = { key: thing.record.key, outOfPlay, x, y };
  if (outOfPlay || x !== 0 || y !== 0) return placement;
  thing.plainPlacement ??= placement;
  return thing.plainPlacement;
}

/** Reports a limit at the innermost record that passes it. */
function measure(
  library: Library,
  draft: Draft,
  links: readonly Link[],
  sizeOf: (draft: Draft) => Size,
): Size {
  const { limits } = library;
  const { location, isNpc, isPlayer, at } = draft.archetype;
  let entities = 1;
  let depth = 0;
  let largest = 0;
  for (const { thing } of links) {
    const size = sizeOf(thing);
    entities += size.entities;
    depth = Math.max(depth, size.depth + 1);
    largest = Math.max(largest, size.entities);
  }

  if (entities > limits.entities && largest <= limits.entities) {
    refuse(
      library,
      at,
      `${nameOf(draft)} comes to ${entities} things with all that is in it, over`,
      'entities',
    );
  }
  if (!location && depth === limits.containerDepth + 1) {
    refuse(library, at, `Containers in ${nameOf(draft)} are nested deeper than`, 'containerDepth');
  }
  if ((isNpc || isPlayer) && entities - 1 > limits.thingsCarried) {
    refuse(library, at, `${nameOf(draft)} carries more things than`, 'thingsCarried');
  }
  return { entities, depth };
}

function checkRoom(library: Library, draft: Draft, links: readonly Link[]): void {
  const { location, capacity = Infinity, at } = draft.archetype;
  const inPlay = links.filter((link) => !link.outOfPlay);
  if (inPlay.length > capacity) {
    const what = `${nameOf(draft)} starts with ${inPlay.length} things in it, but its Capacity is ${capacity}.`;
    library.problems.warn({ at, what });
  }
  if (!location || links.length <= library.limits.pilesOnTile) return;

  const piles = new Map<number, number>();
  for (const { thing, tile, at: written } of inPlay) {
    if (thing.archetype.isNpc) continue;
    const index = tile.y * 0x10000 + tile.x;
    const count = (piles.get(index) ?? 0) + 1;
    piles.set(index, count);
    if (count !== library.limits.pilesOnTile + 1) continue;
    const where = draft.record.fields.has('MAP')
      ? `The tile ${tile.x},${tile.y} of ${nameOf(draft)}`
      : nameOf(draft);
    refuse(library, written, `${where} has more piles than`, 'pilesOnTile');
  }
}

function refuse({ problems, limits }: Library, at: Place, excess: string, limit: keyof Limits): void {
  problems.error({ at, what: `${excess} the limit of ${limits[limit]} (${limit}).` });
}

function nameOf({ record }: Draft): string {
  return quoted(refIn(record.key));
}
