// Given to `node --import`, this takes the flight recorder out of a server, to measure what it costs.
import { FlightRecorder } from '../dist/server/recording/flight/flight-recorder.js';
import { Incidents } from '../dist/server/recording/flight/incidents.js';

for (const method of ['noteSave', 'beforeTick', 'afterTick']) FlightRecorder.prototype[method] = () => {};
Incidents.prototype.noteTick = () => {};
