import type { Random } from '../../ecs/random.ts';
import { notice } from '../../server/sessions/messages.ts';
import type { Device } from './device.ts';
import type { Person } from './person.ts';
import type { ServerProcess } from './server-process.ts';

/** Low, so that a slow reader passes it within one flood. */
export const UNSENT_BYTES = 64 * 1024;

export interface Victims {
  readonly random: Random;
  readonly nowMs: number;
  readonly server: ServerProcess;
  readonly person: Person;
  /** That person's, if they have one that is connected. */
  readonly device: Device | undefined;
  restart(): Promise<void>;
}

interface Fault {
  /** On average, in ticks. */
  readonly every: number;
  /** False if there was nobody to strike. */
  strike(victims: Victims): Promise<void> | boolean | void;
}

function onDevice(every: number, strike: (device: Device, victims: Victims) => void): Fault {
  return {
    every,
    strike(victims) {
      if (victims.device) strike(victims.device, victims);
      return victims.device !== undefined;
    },
  };
}

/** All that is made to go wrong. */
export const faults: Readonly<Record<string, Fault>> = {
  droppedConnection: onDevice(25, (device, { random }) => {
    device.deafTicks = random.below(4);
    device.isDoomed = true;
  }),
  slowReader: onDevice(60, (device, { random }) => {
    device.deafTicks = random.below(20);
  }),
  floodedReader: onDevice(300, (device, { random }) => {
    const { connection } = device.cable ?? {};
    device.deafTicks = random.below(random.pick([20, 20, 200]));
    for (let count = 0; count < 4 && connection?.isWelcomed; count++)
      connection.send(notice('.'.repeat(UNSENT_BYTES / 4)));
  }),
  logout: onDevice(35, (device) => device.brain.logOut()),
  doubleLogin: {
    every: 120,
    strike({ person, random }) {
      person.logIn();
      if (random.below(2) === 0) person.logIn();
    },
  },
  loginDuringLogout: onDevice(200, (device, { person }) => {
    device.brain.logOut();
    person.logIn();
  }),
  fullDisk: {
    every: 300,
    strike({ server, nowMs, random }) {
      server.disk.fullUntilMs = nowMs + random.below(3000);
    },
  },
  storeOutOfReach: {
    every: 600,
    strike({ server, nowMs, random }) {
      server.disk.awayUntilMs = nowMs + random.below(3000);
    },
  },
  stalledStore: {
    every: 200,
    strike({ server, nowMs, random }) {
      server.disk.stalledUntilMs = nowMs + random.below(5000);
    },
  },
  lostAnswer: {
    every: 100,
    strike({ server }) {
      server.disk.answersToLose++;
    },
  },
  reload: { every: 700, strike: ({ server }) => server.reload() },
  restart: { every: 2000, strike: ({ restart }) => restart() },
  crash: {
    every: 700,
    strike({ server, random }) {
      server.disk.writesToLive = random.below(3);
    },
  },
  crashDuringLogout: onDevice(700, (device, { server, random }) => {
    device.brain.logOut();
    server.disk.writesToLive = 1 + random.below(2);
  }),
};
