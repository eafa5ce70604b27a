/** `#/world/thing/12?tab=pack` is the page `world`, with the path `['thing', '12']`. */
export interface Route {
  readonly path: readonly string[];
  readonly query: URLSearchParams;
  /** Aborted when the page is left. */
  readonly signal: AbortSignal;
}

export interface Page {
  readonly name: string;
  readonly title: string;
  /** Fills an empty element. It is called afresh whenever a link changes the address. */
  mount(root: HTMLElement, route: Route): unknown;
}

export type Query = Readonly<Record<string, string | number | boolean | undefined>>;

/** With its `?`, and without the values that are empty. */
export function queryText(query: Query = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== '');
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text && `?${text}`;
}

export function hrefOf(path: readonly (string | number)[], query?: Query): string {
  return `#/${path.map(encodeURIComponent).join('/')}${queryText(query)}`;
}

export function goTo(href: string): void {
  location.hash = href;
}

/** An address that was typed by hand may have a `%` that starts no escape. */
function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function currentAddress(): Pick<Route, 'path' | 'query'> {
  const { pathname, searchParams } = new URL(location.origin + location.hash.replace(/^#?\/?/, '/'));
  return { path: pathname.split('/').filter(Boolean).map(decoded), query: searchParams };
}

/** Keeps a choice in the address, for a reload or the back button, without mounting the page again. */
export function setQuery(changes: Query): void {
  const { path, query } = currentAddress();
  history.replaceState(null, '', hrefOf(path, { ...Object.fromEntries(query), ...changes }));
}
