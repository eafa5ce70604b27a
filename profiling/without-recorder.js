// Given to `node --import`, this takes the flight recorder out of a server, to measure what it costs.
import { FlightRecorder } from '../dist/server/recording/flight/flight-recorder.js';
import { Incidents } from '../dist/server/recording/flight/incidents.js';

Object.assign(FlightRecorder.prototype, {
  // With no image it keeps nothing of the saves, and takes no checkpoint.
  follow() {
    this.image = undefined;
    this.files = [];
  },
  beforeTick() {},
  afterTick() {},
});
Incidents.prototype.noteTick = () => {};
