import type { Limits } from '../../problems/limits.ts';
import { type Place, quoted } from '../../problems/problems.ts';
import type { Placement } from '../archetype.ts';
import type { LinkedRecord, LinkedRecords, LoadState } from '../load-state.ts';
import { NONE } from '../parse/values.ts';
import { refIn } from '../resolve-refs.ts';
import type { PlacementLink, PlacementLinks } from './link-contents.ts';
import { walk } from './walk.ts';

/** What one deep copy of a record would come to. */
interface Size {
  readonly entities: number;
  /** How many holders its innermost thing is inside, itself included. */
  readonly depth: number;
}

const LEAF: Size = { entities: 1, depth: 0 };

/** Cuts loops, fills in each archetype's contents, and counts what copying would make before anything is copied. */
export function assemble(state: LoadState, linkedRecords: LinkedRecords, links: PlacementLinks): void {
  const cut = new Set<PlacementLink>();
  const sizes = new Map<LinkedRecord, Size>();
  const sizeOf = (linkedRecord: LinkedRecord): Size => sizes.get(linkedRecord) ?? LEAF;
  const locations = linkedRecords.values().filter(({ archetype }) => archetype.location);

  // From the locations first, so that a loop is cut at the link farthest from where it is placed.
  walk<LinkedRecord, PlacementLink>([...locations, ...links.keys()], {
    edgesOf: (linkedRecord) => links.get(linkedRecord) ?? NONE,
    target: (link) => link.thing,
    nameOf: (linkedRecord) => refIn(linkedRecord.record.key),
    onLoop(link, _from, loop) {
      cut.add(link);
      const what = `A thing would contain itself, in the loop ${loop}. The last link is left out.`;
      state.problems.warn({ at: link.at, what });
    },
    onDone(linkedRecord) {
      const kept = links.get(linkedRecord)?.filter((link) => !cut.has(link));
      if (!kept) return;
      linkedRecord.archetype.contents = kept.map(placementOf);
      for (const { thing } of kept) thing.isPlaced = true;
      sizes.set(linkedRecord, measure(state, linkedRecord, kept, sizeOf));
      checkRoom(state, linkedRecord, kept);
    },
  });

  let entities = 0;
  for (const location of locations) {
    entities += sizeOf(location).entities;
    if (entities <= state.limits.entities) continue;
    // A record that is too large by itself has been reported already.
    if (sizeOf(location).entities <= state.limits.entities) {
      refuse(
        state,
        location.record.at,
        `With ${nameOf(location)}, the world has more things than`,
        'entities',
      );
    }
    break;
  }
}

function placementOf({ thing, outOfPlay, tile: { x, y } }: PlacementLink): Placement {
  const placement = { key: thing.record.key, outOfPlay, x, y };
  if (outOfPlay || x !== 0 || y !== 0) return placement;
  thing.plainPlacement ??= placement;
  return thing.plainPlacement;
}

/** Reports a limit at the innermost record that passes it. */
function measure(
  state: LoadState,
  linkedRecord: LinkedRecord,
  links: readonly PlacementLink[],
  sizeOf: (linkedRecord: LinkedRecord) => Size,
): Size {
  const { limits } = state;
  const { location, isNpc, isPlayer, at } = linkedRecord.archetype;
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
      state,
      at,
      `${nameOf(linkedRecord)} comes to ${entities} things with all that is in it, over`,
      'entities',
    );
  }
  if (!location && depth === limits.containerDepth + 1) {
    refuse(state, at, `Containers in ${nameOf(linkedRecord)} are nested deeper than`, 'containerDepth');
  }
  if ((isNpc || isPlayer) && entities - 1 > limits.thingsCarried) {
    refuse(state, at, `${nameOf(linkedRecord)} carries more things than`, 'thingsCarried');
  }
  return { entities, depth };
}

function checkRoom(state: LoadState, linkedRecord: LinkedRecord, links: readonly PlacementLink[]): void {
  const { location, capacity = Infinity, at } = linkedRecord.archetype;
  const inPlay = links.filter((link) => !link.outOfPlay);
  if (inPlay.length > capacity) {
    const what = `${nameOf(linkedRecord)} starts with ${inPlay.length} things in it, but its Capacity is ${capacity}.`;
    state.problems.warn({ at, what });
  }
  if (!location || links.length <= state.limits.pilesOnTile) return;

  const piles = new Map<number, number>();
  for (const { thing, tile, at: written } of inPlay) {
    if (thing.archetype.isNpc) continue;
    const index = tile.y * 0x10000 + tile.x;
    const count = (piles.get(index) ?? 0) + 1;
    piles.set(index, count);
    if (count !== state.limits.pilesOnTile + 1) continue;
    const where = linkedRecord.record.fields.has('MAP')
      ? `The tile ${tile.x},${tile.y} of ${nameOf(linkedRecord)}`
      : nameOf(linkedRecord);
    refuse(state, written, `${where} has more piles than`, 'pilesOnTile');
  }
}

function refuse({ problems, limits }: LoadState, at: Place, excess: string, limit: keyof Limits): void {
  problems.error({ at, what: `${excess} the limit of ${limits[limit]} (${limit}).` });
}

function nameOf({ record }: LinkedRecord): string {
  return quoted(refIn(record.key));
}
