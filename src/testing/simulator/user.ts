import type { Rules } from '../../world/rules.ts';
import { Device, type DeviceContext } from './device.ts';
import type { Host } from './host.ts';

const PASSWORD = 'a simulated password';
/** Beyond the time that their last character may linger for. */
const MOST_TICKS_SHUT_OUT = 600;
/** One login in this many is to any world, and the rest to the last one. */
const STRAY_ONE_IN = 5;

/** Someone who keeps coming back to the game, now and then on two devices at once. */
export class User {
  devices: Device[] = [];
  private lastHost: Host;
  private hasAccount = false;
  private restTicks = 0;
  private ticksShutOut = 0;

  constructor(
    private readonly context: DeviceContext,
    readonly name: string,
    readonly isGuest: boolean,
  ) {
    this.lastHost = context.hosts[0];
  }

  logIn(): void {
    const { name, context } = this;
    const withAccount = this.hasAccount ? 'logIn' : 'register';
    const isStraying = !this.lastHost.isUp || context.random.below(STRAY_ONE_IN) === 0;
    const host = isStraying ? context.random.pick(context.hosts) : this.lastHost;
    const device = new Device(context, host, {
      entry: this.isGuest ? 'guest' : withAccount,
      name,
      secret: PASSWORD,
    });
    device.client.on('welcome', () => {
      this.hasAccount = true;
      this.lastHost = device.host;
    });
    device.client.on('close', ({ reason }) => {
      // The account was made, but the socket that asked for it never heard so.
      this.hasAccount ||= reason === 'name-taken';
      if (reason === 'world-full' || reason === 'banned') this.ticksShutOut = 0;
      this.restTicks = context.random.below(context.random.pick([1, 5, 30]));
      this.devices = this.devices.filter((each) => each !== device);
    });
    this.devices.push(device);
  }

  act(): void {
    if (this.devices.length === 0 && this.restTicks-- <= 0) this.logIn();
    for (const device of this.devices) device.act();
  }

  read(): void {
    for (const device of this.devices) device.read();
    const ticked = this.context.hosts.map(({ server }) => server?.ticked);
    if (ticked[0] && ticked.every(Boolean)) this.checkAccess(ticked[0].rules);
  }

  private checkAccess(rules: Rules): void {
    const { name, devices, context } = this;
    const welcomed = devices.filter(({ socket }) => socket?.isOpen && socket.connection?.handler);
    if (welcomed.length > new Set(welcomed.map(({ server }) => server)).size)
      context.violate(`${name} is playing on two sockets.`);
    this.ticksShutOut = welcomed.length > 0 ? 0 : this.ticksShutOut + 1;
    if (this.ticksShutOut > MOST_TICKS_SHUT_OUT + (rules.lingerMs + rules.combatLingerMs) / rules.tickMs)
      context.violate(`${name} has not been let in for ${this.ticksShutOut} ticks.`);
  }
}
