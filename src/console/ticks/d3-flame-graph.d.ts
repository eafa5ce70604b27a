/** The package has no types. These are the calls that the console makes. */
declare module 'd3-flame-graph' {
  interface Node<Frame> {
    readonly data: Frame;
    readonly highlight?: boolean;
  }

  interface Chart<Frame> {
    (selection: unknown): void;
    width(pixels: number): this;
    cellHeight(pixels: number): this;
    minFrameSize(pixels: number): this;
    transitionDuration(ms: number): this;
    inverted(isRootOnTop: boolean): this;
    resetHeightOnZoom(resets: boolean): this;
    sort(compare: (one: Node<Frame>, other: Node<Frame>) => number): this;
    setLabelHandler(label: (node: Node<Frame>) => string): this;
    setDetailsHandler(show: (label: string | null) => void): this;
    setColorMapper(colour: (node: Node<Frame>) => string): this;
    setSearchMatch(matches: (node: Node<Frame>, term: string) => boolean): this;
    setSearchHandler(found: (nodes: Node<Frame>[], sum: number) => void): this;
    search(term: string): void;
    resetZoom(): void;
  }

  export default function flamegraph<Frame>(): Chart<Frame>;
}
