import type { Random } from '../../ecs/random.ts';
import { notice } from '../../server/sessions/messages.ts';
import type { Device } from './device.ts';
import type { Host } from './host.ts';
import type { Operator } from './operator.ts';
import type { ServerProcess } from './server-process.ts';
import type { Submitter } from './submitter.ts';
import type { User } from './user.ts';

/** Low, so that a slow reader passes it within one flood. */
export const UNSENT_BYTES = 64 * 1024;

export interface FaultTargets {
  readonly random: Random;
  readonly nowMs: number;
  readonly hosts: readonly Host[];
  /** A world that is up, and its process. It is the device's, if there is one. */
  readonly host: Host;
  readonly server: ServerProcess;
  readonly operator: Operator;
  readonly submitter: Submitter;
  readonly users: readonly User[];
  readonly user: User;
  /** That user's connected device, if there is one. */
  readonly device: Device | undefined;
}

interface Fault {
  /** The average number of ticks between two of these faults. */
  readonly every: number;
  readonly needsSeveralWorlds?: true;
  /** Returns false if there was nothing to affect. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most faults always strike
  inject(targets: FaultTargets): boolean | void;
}

function onDevice(every: number, inject: (device: Device, targets: FaultTargets) => void): Fault {
  return {
    every,
    inject(targets) {
      if (targets.device) inject(targets.device, targets);
      return targets.device !== undefined;
    },
  };
}

function duringHop(every: number, inject: (destination: Host, targets: FaultTargets) => void): Fault {
  const hop = onDevice(every, (device, targets) => {
    const destination = targets.random.pick(targets.hosts.filter((host) => host !== device.host));
    device.player.hop(destination.name);
    inject(destination, targets);
  });
  return { ...hop, needsSeveralWorlds: true };
}

/** All that is made to go wrong. */
export const faults: Readonly<Record<string, Fault>> = {
  droppedConnection: onDevice(25, (device, { random }) => {
    device.unreadTicks = random.below(4);
    device.willDrop = true;
  }),
  slowReader: onDevice(60, (device, { random }) => {
    device.unreadTicks = random.below(20);
  }),
  floodedReader: onDevice(300, (device, { random }) => {
    const { connection } = device.socket ?? {};
    device.unreadTicks = random.below(random.pick([20, 20, 200]));
    for (let count = 0; count < 4 && connection?.isWelcomed; count++)
      connection.send(notice('.'.repeat(UNSENT_BYTES / 4)));
  }),
  logout: onDevice(35, (device) => device.player.logOut()),
  doubleLogin: {
    every: 120,
    inject({ user, random }) {
      user.logIn();
      if (random.below(2) === 0) user.logIn();
    },
  },
  loginDuringLogout: onDevice(200, (device, { user }) => {
    device.player.logOut();
    user.logIn();
  }),
  fullDisk: {
    every: 300,
    inject({ server, nowMs, random }) {
      server.disk.fullUntilMs = nowMs + random.below(3000);
    },
  },
  storeOutOfReach: {
    every: 600,
    inject({ server, nowMs, random }) {
      server.disk.awayUntilMs = nowMs + random.below(3000);
    },
  },
  stalledStore: {
    every: 200,
    inject({ server, nowMs, random }) {
      server.disk.stalledUntilMs = nowMs + random.below(5000);
    },
  },
  lostAnswer: {
    every: 100,
    inject({ server }) {
      server.disk.answersToLose++;
    },
  },
  reload: { every: 700, inject: ({ host }) => host.reload('reload') },
  codeRestart: { every: 700, inject: ({ host }) => host.reload('restartCode') },
  gatewayCrash: { every: 200, inject: ({ server }) => server.killGateway() },
  edit: { every: 400, inject: ({ host }) => host.edit() },
  restart: { every: 1200, inject: ({ host }) => host.restart() },
  crash: {
    every: 700,
    inject({ server, random }) {
      server.disk.writesToLive = random.below(3);
    },
  },
  crashDuringLogout: onDevice(700, (device, { server, random }) => {
    device.player.logOut();
    server.disk.writesToLive = 1 + random.below(2);
  }),
  kick: { every: 300, inject: ({ operator, server, user }) => operator.kick(server, user) },
  ban: { every: 500, inject: ({ operator, server, user }) => operator.ban(server, user) },
  mute: { every: 500, inject: ({ operator, server, user }) => operator.mute(server, user) },
  adminEdit: { every: 15, inject: ({ operator, server, user }) => operator.edit(server, user) },
  adminTake: {
    every: 40,
    inject: ({ operator, server, user, users, random }) =>
      operator.confiscate(server, user, random.pick([undefined, random.pick(users).name])),
  },
  submit: {
    every: 40,
    inject: ({ submitter, server, device }) =>
      device !== undefined && submitter.submit(server, device.player.actions),
  },
  hop: duringHop(30, () => {}),
  crashDuringHop: duringHop(900, (destination, { server, random }) => {
    const victim = destination.isUp && random.below(2) === 0 ? destination.server : server;
    if (victim) victim.disk.writesToLive = 1 + random.below(4);
  }),
  frozenWorld: {
    every: 600,
    needsSeveralWorlds: true,
    inject: ({ host, random }) => host.freeze(random.below(30_000)),
  },
  replacedWorld: { every: 1500, needsSeveralWorlds: true, inject: ({ host }) => host.replace() },
  splitNetwork: {
    every: 400,
    needsSeveralWorlds: true,
    inject({ server, nowMs, random }) {
      server.cutOffUntilMs = nowMs + random.below(15_000);
    },
  },
};
