import type { Profiler, Runtime } from 'node:inspector';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { CpuProfile } from '../../server/instruments/sampler.ts';

const PACKAGE_URL = new URL('../../', import.meta.url).href;
const COLLECTOR = '(garbage collector)';

/** A profile's nodes, with calls by the same path merged. */
class CallTree {
  readonly nodes: Profiler.ProfileNode[] = [];
  private readonly byPath = new Map<string, Profiler.ProfileNode>();

  childOf(parent: Profiler.ProfileNode | undefined, callFrame: Runtime.CallFrame): Profiler.ProfileNode {
    const path = `${parent?.id} ${callFrame.functionName} ${callFrame.url}:${callFrame.lineNumber}`;
    const node = this.byPath.get(path) ?? { id: this.nodes.length + 1, callFrame, hitCount: 0, children: [] };
    if (this.byPath.has(path)) return node;
    this.byPath.set(path, node);
    this.nodes.push(node);
    parent?.children?.push(node.id);
    return node;
  }
}

/**
 * The profile as it is best drawn: one `tick` on the root, whoever called it, and the collector's pauses beside it.
 * Work between ticks is kept only if it is a server's, and not that of bots or of reading a recording.
 */
export function treeToDraw(profile: CpuProfile, keepsRest: boolean): Pick<CpuProfile, 'nodes'> {
  const byId = new Map(profile.nodes.map((node) => [node.id, node]));
  const tree = new CallTree();
  const root = tree.childOf(undefined, profile.nodes[0].callFrame);
  const places = new Map<number, { readonly node: Profiler.ProfileNode; readonly isInTick: boolean }>();
  places.set(profile.nodes[0].id, { node: root, isInTick: false });
  // A map's iterator also visits what is added on the way.
  for (const [id, place] of places) {
    for (const child of byId.get(id)?.children ?? []) {
      const { callFrame } = byId.get(child) as Profiler.ProfileNode;
      const isTick = callFrame.functionName === 'tick' && /\/game\/game\.[jt]s$/.test(callFrame.url);
      places.set(child, {
        node: tree.childOf(isTick ? root : place.node, callFrame),
        isInTick: isTick || place.isInTick,
      });
    }
  }

  let wasInTick = false;
  for (const id of profile.samples ?? []) {
    const place = places.get(id);
    // V8 gives a collection no stack, so it goes with the sample before.
    if (byId.get(id)?.callFrame.functionName !== COLLECTOR) wasInTick = place?.isInTick === true;
    if (place && (wasInTick || keepsRest)) place.node.hitCount = (place.node.hitCount ?? 0) + 1;
  }
  return { nodes: withoutUnsampled(tree.nodes) };
}

function withoutUnsampled(nodes: readonly Profiler.ProfileNode[]): Profiler.ProfileNode[] {
  const kept = new Set([nodes[0].id]);
  for (const node of nodes.toReversed()) {
    node.children = node.children?.filter((child) => kept.has(child));
    if (node.hitCount || node.children?.length) kept.add(node.id);
  }
  return nodes.filter(({ id }) => kept.has(id));
}

/** The place is `FILE:LINE`, or empty for native code. */
export function describeFrame({ functionName, url, lineNumber }: Runtime.CallFrame): {
  name: string;
  place: string;
} {
  const name = functionName === COLLECTOR ? 'garbage collector' : functionName || 'anonymous';
  return { name, place: url === '' ? '' : `${shortPath(url)}:${lineNumber + 1}` };
}

/**
 * 0x takes a frame for V8's own, and hides it, unless its name ends in a line of a .js file or in a full stop.
 * That would lose a game's TypeScript, the sockets' native code and the collector.
 */
export function namedForZeroX({ nodes }: Pick<CpuProfile, 'nodes'>): Pick<CpuProfile, 'nodes'> {
  const renamed = (frame: Runtime.CallFrame): Runtime.CallFrame => {
    const { name, place } = describeFrame(frame);
    const ending = /\.m?js:\d+$/.test(place) || name === '(root)' ? '' : '.';
    return { ...frame, functionName: inert(`${name} ${place}`.trimEnd() + ending), url: '', lineNumber: 0 };
  };
  return { nodes: nodes.map((node) => ({ ...node, callFrame: renamed(node.callFrame) })) };
}

function shortPath(url: string): string {
  if (url.startsWith(PACKAGE_URL)) return url.replace(PACKAGE_URL, 'tickwright/');
  return (url.startsWith('file:///') ? fileURLToPath(url) : url).replace(process.cwd() + sep, '');
}

/** 0x writes names into its page as they are. */
export function inert(text: string): string {
  return text.replaceAll('<', '‹').replaceAll('>', '›');
}
