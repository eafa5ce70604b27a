import { Client } from '../../client/client.ts';
import type { Item } from '../../client/types.ts';
import type { Random } from '../../ecs/random.ts';
import { type Hello, isReturning } from '../../protocol/hello.ts';
import { ACK_BYTES } from '../../scene/viewers/outlet.ts';
import type { CoreWorld } from '../../world/world.ts';
import { ReplyCheck } from './checks/reply-check.ts';
import type { ClientView } from './checks/view-check.ts';
import type { FakeSocket } from './fake-socket.ts';
import type { Host } from './host.ts';
import type { Population } from './players/population.ts';
import { RandomPlayer } from './players/random-player.ts';
import type { ServerProcess } from './server-process.ts';

/** Reasons for closing that the injected faults can cause. */
const EXPECTED_FAREWELLS = [
  'logged-out',
  'replaced',
  'restarting',
  'unavailable',
  'name-taken',
  'bad-token',
  'world-full',
  'closed',
  'elsewhere',
  'kicked',
  'banned',
];

/** In each tick that their world does not answer, one player in this many gives up on it. */
const GIVE_UP_ONE_IN = 25;

export interface DeviceContext {
  readonly hosts: readonly Host[];
  readonly population: Population;
  readonly random: Random;
  violate(what: string): void;
  checkView(world: CoreWorld, name: string, copy: ClientView): void;
  acknowledgeLogout(server: ServerProcess, name: string): void;
}

/** One run of a player's program: the real client, over any number of sockets, until it ends. */
export class Device {
  readonly client = new Client((bytes) => this.socket?.toServer.push(bytes.slice()));
  readonly player: RandomPlayer;
  socket: FakeSocket | undefined;
  /** The process at the other end of the socket. */
  server: ServerProcess | undefined;
  /** Ticks for which the client reads nothing. */
  unreadTicks = 0;
  /** Whether the socket is cut once `unreadTicks` reaches 0. */
  willDrop = false;
  private ticksToReconnect = 0;
  /** The way back, from a hop's Goodbye until the next Welcome. */
  private hopOrigin: Pick<Device, 'host' | 'hello'> | undefined;
  private hasAnnouncedDisconnect = false;
  private isCaughtUp = false;
  /** As a user interface would keep it, so a change that the client does not announce is found too. */
  private inventory: Item[] = [];
  private readonly replies: ReplyCheck;

  constructor(
    private readonly context: DeviceContext,
    public host: Host,
    public hello: Omit<Hello, 'version'>,
  ) {
    const { client } = this;
    const { name } = hello;
    const violate = (what: string): void => context.violate(`${name} ${what}`);
    this.replies = new ReplyCheck(violate);
    this.player = new RandomPlayer(client, context.population, (request) => this.replies.expect(request));
    client.on('welcome', ({ token }) => {
      this.hello = { entry: 'resume', name, secret: token };
      this.hopOrigin = undefined;
    });
    client.on('disconnect', ({ url, ticket }) => this.chooseWorld(url, ticket));
    client.on('inventory', () => {
      this.inventory = client.inventory();
    });
    client.on('mismatch', () => violate('has a scene that fails its checksum.'));
    client.on('close', ({ reason, text }) => {
      if (!EXPECTED_FAREWELLS.includes(reason)) violate(`was sent away (${reason}): ${text}`);
      this.socket?.close();
    });
  }

  act(): void {
    if (!this.host.isUp && this.context.random.below(GIVE_UP_ONE_IN) === 0) this.client.close();
    else if (this.socket) this.player.act();
    else if (this.ticksToReconnect-- <= 0) this.connect();
  }

  send(): void {
    const { socket } = this;
    if (!socket) return;
    if (this.willDrop && this.unreadTicks === 0) socket.terminate();
    if (this.server?.readsSockets) socket.deliverToServer();
    // The server may hold the scene back from a client that is further behind.
    this.isCaughtUp = (socket.connection?.backlog ?? 0) <= ACK_BYTES;
  }

  read(): void {
    const { socket, client, replies } = this;
    const ticked = this.server?.ticked;
    if (!socket) return;
    if (this.unreadTicks > 0) {
      this.unreadTicks--;
      return;
    }
    for (const bytes of socket.toClient.splice(0)) {
      replies.inspect(bytes);
      client.receive(bytes);
    }
    if (!socket.isOpen) {
      this.disconnect();
    } else if (ticked && this.isCaughtUp && client.status === 'playing') {
      replies.countTick();
      this.context.checkView(ticked, this.hello.name, this.copy());
    }
  }

  private copy(): ClientView {
    const { client, inventory } = this;
    const { place, self, modal, window, panels } = client;
    return { place, self, modal, window, panels, inventory, things: client.things({ scenery: true }) };
  }

  private connect(): void {
    const { context, hello } = this;
    const { server, isUp } = this.host;
    this.hasAnnouncedDisconnect = false;
    if (!server || !isUp) {
      this.disconnect();
      return;
    }
    this.server = server;
    this.socket = server.connect((reason) => {
      if (reason === 'logged-out' || reason === 'hop') context.acknowledgeLogout(server, hello.name);
    });
    this.willDrop = false;
    this.replies.startSocket();
    this.client.hello(this.hello);
  }

  private disconnect(): void {
    const { random } = this.context;
    this.socket = undefined;
    // Mostly at once, and now and then after the character has stopped lingering.
    this.ticksToReconnect = random.below(random.pick([1, 1, 4, 4, 10, 70]));
    if (!isReturning(this.hello.entry)) this.client.close();
    else if (!this.hasAnnouncedDisconnect) this.client.disconnected();
  }

  /** As the client library's own link does: it follows a ticket, and goes back if that fails. */
  private chooseWorld(url: string | undefined, ticket: string | undefined): void {
    const { host, hello, hopOrigin } = this;
    const destination = this.context.hosts.find((each) => each.url === url);
    this.hasAnnouncedDisconnect = true;
    if (destination && ticket) {
      this.hopOrigin = { host, hello };
      this.host = destination;
      this.hello = { entry: 'ticket', name: hello.name, secret: ticket };
    } else if (hopOrigin) {
      ({ host: this.host, hello: this.hello } = hopOrigin);
      this.hopOrigin = undefined;
    }
  }
}
