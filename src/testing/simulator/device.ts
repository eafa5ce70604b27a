import { Client } from '../../client/client.ts';
import type { Item } from '../../client/types.ts';
import type { Random } from '../../ecs/random.ts';
import type { Hello } from '../../protocol/hello.ts';
import { ACK_BYTES } from '../../scene/viewers/outlet.ts';
import type { Core } from '../../server/core.ts';
import type { CoreWorld } from '../../world/world.ts';
import { Cable } from './cable.ts';
import { Brain } from './players/brain.ts';
import type { Crowd } from './players/crowd.ts';
import { ReplyCheck } from './reply-check.ts';
import type { Copy } from './view-check.ts';

/** The endings that the faults can fairly cause. */
const FAIR_FAREWELLS = [
  'logged-out',
  'replaced',
  'restarting',
  'unavailable',
  'name-taken',
  'bad-token',
  'world-full',
  'closed',
];

export interface Venue {
  readonly core: Core;
  readonly crowd: Crowd;
  readonly random: Random;
  violate(what: string): void;
  checkView(world: CoreWorld, name: string, copy: Copy): void;
  acknowledgeLogout(name: string): void;
}

/** One run of a player's program: the real client, over any number of sockets, until it ends. */
export class Device {
  readonly client = new Client((bytes) => this.cable?.toServer.push(bytes.slice()));
  readonly brain: Brain;
  cable: Cable | undefined;
  /** Ticks for which it reads nothing. */
  deafTicks = 0;
  /** Whether the socket is cut when those are over. */
  isDoomed = false;
  private ticksToRedial = 0;
  private isLevel = false;
  /** As a user interface would keep it, so a change that the client does not announce is found too. */
  private inventory: Item[] = [];
  private readonly replies: ReplyCheck;

  constructor(
    private readonly venue: Venue,
    private hello: Omit<Hello, 'version'>,
  ) {
    const { client } = this;
    const { name } = hello;
    const violate = (what: string): void => venue.violate(`${name} ${what}`);
    this.replies = new ReplyCheck(violate);
    this.brain = new Brain(client, venue.crowd, (deed) => this.replies.expect(deed));
    client.on('welcome', ({ token }) => {
      this.hello = { entry: 'resume', name, secret: token };
    });
    client.on('inventory', () => {
      this.inventory = client.inventory();
    });
    client.on('mismatch', () => violate('has a scene that fails its checksum.'));
    client.on('close', ({ reason, text }) => {
      if (!FAIR_FAREWELLS.includes(reason)) violate(`was sent away (${reason}): ${text}`);
      this.cable?.close();
    });
  }

  act(): void {
    if (this.cable) this.brain.act();
    else if (this.ticksToRedial-- <= 0) this.dial();
  }

  send(): void {
    const { cable } = this;
    if (!cable) return;
    if (this.isDoomed && this.deafTicks === 0) cable.terminate();
    cable.deliverToServer();
    // Any further behind, and the server may rightly hold the scene back.
    this.isLevel = cable.connection.backlog <= ACK_BYTES;
  }

  /** `ticked` is the world, if it has just ticked. */
  read(ticked: CoreWorld | undefined): void {
    const { cable, client, replies } = this;
    if (!cable) return;
    if (this.deafTicks > 0) {
      this.deafTicks--;
      return;
    }
    for (const bytes of cable.toClient.splice(0)) {
      replies.overhear(bytes);
      client.receive(bytes);
    }
    if (!cable.isOpen) {
      this.hangUp();
    } else if (ticked && this.isLevel && client.status === 'playing') {
      replies.countTick();
      this.venue.checkView(ticked, this.hello.name, this.copy());
    }
  }

  private copy(): Copy {
    const { client, inventory } = this;
    const { place, self, modal } = client;
    return { place, self, modal, inventory, things: client.things({ scenery: true }) };
  }

  private dial(): void {
    const { venue, hello } = this;
    this.cable = new Cable(venue.core, (reason) => {
      if (reason === 'logged-out') venue.acknowledgeLogout(hello.name);
    });
    this.isDoomed = false;
    this.replies.startSocket();
    this.client.hello(this.hello);
  }

  private hangUp(): void {
    const { random } = this.venue;
    this.cable = undefined;
    // Mostly at once, and now and then after the character has stopped lingering.
    this.ticksToRedial = random.below(random.pick([1, 1, 4, 4, 10, 70]));
    if (this.hello.entry === 'resume') this.client.disconnected();
    else this.client.close();
  }
}
