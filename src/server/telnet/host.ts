import { directions, shortDirections } from '../../content/directions.ts';
import type { Limits } from '../../problems/limits.ts';
import type { LinkClient, RoomFacts, TelnetHost, WorldLink } from '../../telnet/host.ts';
import { telnetSentences } from '../../telnet/sentences.ts';
import type { Status } from '../../telnet/wire/mssp.ts';
import { type Words, wordsOfRunning } from '../../world/text/sentences.ts';
import { checkedName } from '../accounts/names.ts';
import { normalPassword, weaknessOf } from '../accounts/secrets.ts';
import type { Core } from '../core.ts';
import type { Log } from '../log.ts';
import { peerAt } from '../sessions/addresses.ts';
import { socketLimitsOf } from '../sessions/connections.ts';
import { type Link, LinkedSocket } from '../transport/socket.ts';

/** Joins the telnet port to a core, to which each telnet player is one more socket from that player's address. */
export class CoreHost implements TelnetHost {
  readonly limits: Limits;
  readonly words: Words;
  /** MSSP's `PORT` or `SSL`, once it is known. */
  listening: Status = {};
  private readonly socketLimits;
  private readonly startedAt = Math.floor(Date.now() / 1000);

  constructor(
    private readonly core: Core,
    readonly allowsGuests: boolean,
    private readonly log: Log,
    readonly failed: (error: unknown) => void,
  ) {
    this.limits = core.connections.limits;
    this.socketLimits = socketLimitsOf(this.limits);
    this.words = wordsOfRunning(() => core.game.world);
  }

  hasRoomFor(address: string): boolean {
    return this.core.connections.refuse(peerAt(address, [])) === undefined;
  }

  hold(address: string): () => void {
    return this.core.connections.hold(peerAt(address, []).address);
  }

  link(address: string, client: LinkClient): WorldLink {
    const link: Link = {
      unsentBytes: () => client.unsentBytes(),
      send: (bytes) => {
        client.message(bytes);
        return true;
      },
      cork: (write) => write(),
      close: () => client.closed(),
      terminate: () => client.closed(),
    };
    const { connections } = this.core;
    const socket: LinkedSocket = new LinkedSocket(
      link,
      peerAt(address, []),
      { limits: this.socketLimits, open: () => connections.open(socket), failed: this.failed },
      new Set(),
    );
    socket.announce();
    return { send: (bytes) => socket.receive(bytes, true), close: () => socket.unlink() };
  }

  faultOfName(name: string): string | undefined {
    try {
      checkedName(name);
      return undefined;
    } catch (error) {
      return (error as Error).message;
    }
  }

  faultOfPassword(password: string): string | undefined {
    return weaknessOf(normalPassword(password));
  }

  vitals(): ReadonlyMap<string, string> {
    return this.core.game.world.extensions.vitals;
  }

  room(key: string): RoomFacts {
    const { archetypes, zones } = this.core.game.world.content;
    const exits = archetypes.get(key)?.location?.exits ?? [];
    return {
      area: zones.find(({ ref }) => key.startsWith(`${ref}:`))?.name ?? '',
      exits: exits.map(({ direction, to }) => [shortDirections[directions.indexOf(direction)], to]),
    };
  }

  status(): Status {
    const { players, content, locationsByKey } = this.core.game.world;
    return {
      NAME: telnetSentences.gameName(this.words),
      PLAYERS: players.count,
      UPTIME: this.startedAt,
      CODEBASE: 'Tickwright',
      ...this.listening,
      AREAS: content.zones.filter(({ disabled }) => !disabled).length,
      ROOMS: locationsByKey.size,
      ANSI: 1,
      'UTF-8': 1,
      GMCP: 1,
    };
  }

  refused(address: string, limit: keyof Limits): void {
    this.log.debug({ address: peerAt(address, []).address, limit }, 'A telnet socket was closed.');
  }
}
