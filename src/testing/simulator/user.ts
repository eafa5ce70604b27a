import type { CoreWorld } from '../../world/world.ts';
import { Device, type DeviceContext } from './device.ts';

const PASSWORD = 'a simulated password';
/** Beyond the time that their last character may linger for. */
const MOST_TICKS_SHUT_OUT = 600;

/** Someone who keeps coming back to the game, now and then on two devices at once. */
export class User {
  devices: Device[] = [];
  private hasAccount = false;
  private restTicks = 0;
  private ticksShutOut = 0;

  constructor(
    private readonly context: DeviceContext,
    readonly name: string,
    private readonly isGuest: boolean,
  ) {}

  logIn(): void {
    const { name, context } = this;
    const withAccount = this.hasAccount ? 'logIn' : 'register';
    const device = new Device(context, {
      entry: this.isGuest ? 'guest' : withAccount,
      name,
      secret: PASSWORD,
    });
    device.client.on('welcome', () => {
      this.hasAccount = true;
    });
    device.client.on('close', ({ reason }) => {
      // The account was made, but the socket that asked for it never heard so.
      this.hasAccount ||= reason === 'name-taken';
      if (reason === 'world-full') this.ticksShutOut = 0;
      this.restTicks = context.random.below(context.random.pick([1, 5, 30]));
      this.devices = this.devices.filter((each) => each !== device);
    });
    this.devices.push(device);
  }

  act(): void {
    if (this.devices.length === 0 && this.restTicks-- <= 0) this.logIn();
    for (const device of this.devices) device.act();
  }

  read(ticked: CoreWorld | undefined): void {
    for (const device of this.devices) device.read(ticked);
    if (ticked) this.checkAccess(ticked);
  }

  private checkAccess({ rules }: CoreWorld): void {
    const { name, devices, context } = this;
    const welcomed = devices.filter(({ socket }) => socket?.isOpen && socket.connection.occupant);
    if (welcomed.length > 1) context.violate(`${name} is playing on two sockets.`);
    this.ticksShutOut = welcomed.length > 0 ? 0 : this.ticksShutOut + 1;
    if (this.ticksShutOut > MOST_TICKS_SHUT_OUT + (rules.lingerMs + rules.combatLingerMs) / rules.tickMs)
      context.violate(`${name} has not been let in for ${this.ticksShutOut} ticks.`);
  }
}
