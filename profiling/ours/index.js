import { walkingWorkloads } from '../workloads.js';
import { instances } from './instances.js';
import { rooms } from './rooms.js';
import { islands, town } from './town.js';
import { sleeping, walking } from './walking.js';

/** Each builds its world, and gives the rig and a function that makes one tick's requests. */
export const workloads = {
  ...Object.fromEntries(Object.keys(walkingWorkloads).map((name) => [name, () => walking(name)])),
  'town-2k': town,
  'islands-2k': islands,
  'sleep-1m': sleeping,
  'rooms-64k': rooms,
  'instances-1k': instances,
};
