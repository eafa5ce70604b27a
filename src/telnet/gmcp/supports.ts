const PACKAGES = ['char.name', 'char.vitals', 'char.items', 'room.info', 'comm.channel'] as const;

export type Package = (typeof PACKAGES)[number];

export interface GmcpMessage {
  /** In lower case, as case does not count. */
  readonly name: string;
  /** Undefined if there is none, or it is not JSON. */
  readonly body: unknown;
}

export function readGmcp(message: string): GmcpMessage {
  const [name] = message.split(/\s/, 1);
  try {
    return { name: name.toLowerCase(), body: JSON.parse(message.slice(name.length)) };
  } catch {
    return { name: name.toLowerCase(), body: undefined };
  }
}

/** Those that a list such as `["Char 1", "Room 1"]` covers. */
function packagesIn(body: unknown): Package[] {
  const entries = Array.isArray(body) ? body.filter((each) => typeof each === 'string') : [];
  const modules = entries.map((each) => `${each.toLowerCase().split(' ')[0]}.`);
  return PACKAGES.filter((each) => modules.some((module) => `${each}.`.startsWith(module)));
}

/** The packages that a client wants. Until it says, it gets them all. */
export class Supports {
  private wanted: Set<Package> | undefined;

  has(name: Package): boolean {
    return this.wanted?.has(name) ?? true;
  }

  /** Gives whether the message was one of `Core.Supports`. */
  hear({ name, body }: GmcpMessage): boolean {
    const named = packagesIn(body);
    if (name === 'core.supports.set') this.wanted = new Set(named);
    else if (name === 'core.supports.add') this.wanted = new Set([...(this.wanted ?? []), ...named]);
    else if (name === 'core.supports.remove')
      this.wanted = new Set(PACKAGES.filter((each) => this.has(each) && !named.includes(each)));
    else return false;
    return true;
  }
}
