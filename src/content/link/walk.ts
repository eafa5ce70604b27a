export interface GraphVisitor<Node, Edge> {
  edgesOf(node: Node): readonly Edge[];
  target(edge: Edge): Node;
  nameOf(node: Node): string;
  /** An edge that leads back to a node on the path. `loop` reads `A → B → A`. */
  onLoop(edge: Edge, from: Node, loop: string): void;
  /** Called once for a node that has edges, after all that they lead to. */
  onDone?(node: Node): void;
}

const MOST_NAMED = 12;

/** Depth first, on a stack of its own: a chain may be as long as a zone. */
export function walk<Node, Edge>(roots: Iterable<Node>, visitor: GraphVisitor<Node, Edge>): void {
  const DONE = -1;
  const depths = new Map<Node, number>();
  const path: { node: Node; edges: readonly Edge[]; next: number }[] = [];

  const enter = (node: Node): void => {
    const edges = visitor.edgesOf(node);
    // Most lead nowhere, and those need not be remembered.
    if (edges.length === 0) return;
    depths.set(node, path.length);
    path.push({ node, edges, next: 0 });
  };
  const loopFrom = (depth: number): string => {
    const names = path.slice(depth, depth + MOST_NAMED).map(({ node }) => visitor.nameOf(node));
    return [...names, ...(path.length - depth > MOST_NAMED ? ['…'] : []), names[0]].join(' → ');
  };

  for (const root of roots) {
    if (!depths.has(root)) enter(root);
    while (path.length > 0) {
      const step = path[path.length - 1];
      if (step.next === step.edges.length) {
        depths.set(step.node, DONE);
        visitor.onDone?.(step.node);
        path.pop();
        continue;
      }
      const edge = step.edges[step.next++];
      const target = visitor.target(edge);
      const depth = depths.get(target);
      if (depth === undefined) enter(target);
      else if (depth !== DONE) visitor.onLoop(edge, step.node, loopFrom(depth));
    }
  }
}
