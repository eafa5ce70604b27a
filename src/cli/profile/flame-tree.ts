import type { Profiler } from 'node:inspector';
import type { FlameFrame, TickFlame } from '../../server/admin/web-console/shapes.ts';
import type { Capture } from '../../server/instruments/capture.ts';
import { describeFrame, treeToDraw } from './call-tree.ts';

/** JSON is written and read by recursion, and a game's own may be thousands of calls deep. */
const MOST_DEPTH = 200;

function ownerOf(place: string): FlameFrame['owner'] {
  if (place.startsWith('tickwright/plugins/')) return 'plugin';
  if (place.startsWith('tickwright/')) return 'engine';
  return /^$|^node:|node_modules/.test(place) ? 'runtime' : 'game';
}

/** The samples of one tick as nested frames. The tick's time is shared out among them. */
export function flameTreeOf({ profile, summary }: Capture): Omit<TickFlame, 'warnings'> {
  const { nodes } = treeToDraw(profile, false);
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const totals = new Map<number, number>();
  for (const { id, hitCount = 0, children = [] } of nodes.toReversed())
    totals.set(
      id,
      children.reduce((sum, child) => sum + (totals.get(child) ?? 0), hitCount),
    );
  const samples = totals.get(nodes[0].id) ?? 0;

  const frameOf = ({ id, callFrame, children = [] }: Profiler.ProfileNode, depth: number): FlameFrame => {
    const { name, place } = describeFrame(callFrame);
    const shown = depth < MOST_DEPTH ? children : [];
    return {
      name,
      place,
      owner: ownerOf(place),
      value: ((totals.get(id) ?? 0) / Math.max(1, samples)) * summary.ms,
      children: shown.map((child) => frameOf(byId.get(child) as Profiler.ProfileNode, depth + 1)),
    };
  };
  return { samples, root: { ...frameOf(nodes[0], 0), name: 'all', value: summary.ms } };
}
