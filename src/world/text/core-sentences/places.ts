import { defineSentences } from '../sentences.ts';

export const directionNames = defineSentences('core.directions', {
  north: 'north',
  northeast: 'northeast',
  east: 'east',
  southeast: 'southeast',
  south: 'south',
  southwest: 'southwest',
  west: 'west',
  northwest: 'northwest',
  up: 'up',
  down: 'down',
});

export const placeSentences = defineSentences('core.places', {
  mapTitle: '{place} ({x},{y})',
  seenHere: 'You see {thing} here.',
  seenHereWithLabel: 'You see {thing} here, {label}.',
  seenAt: 'You see {thing} at {x},{y}.',
  seenAtWithLabel: 'You see {thing} at {x},{y}, {label}.',
  seenMore: 'You see {count} more.',
  exits: 'Exits: {exits}.',
  exitAt: '{direction} at {x},{y} ({place})',
  noExits: 'There are no obvious exits.',

  leaves: '{Who} [leaves|leave] {direction}.',
  arrives: '{Who} [arrives|arrive].',
  vanishes: '{Who} [vanishes|vanish].',
  appears: '{Who} [appears|appear].',
  logsIn: '{player} appears.',
  logsOut: '{player} leaves the world.',
  playing: 'Playing now: {players}.',
  morePlayers: 'more',

  noExit: "You can't go {direction} from here.",
  offTheMap: 'That is off the map.',
  barred: 'Something stops you going {direction}.',
  barredBy: '{Thing} stops you going {direction}.',
  wayShut: "You can't reach that: {thing} [is|are] shut.",
  wayBlocked: "You can't reach that: {thing} [is|are] in the way.",
});
