// Colyseus's state encoder with a view for each client: `node peers/colyseus.js WORKLOAD` prints one row.
// It runs no game rules: moves, takes and drops are copied into its state.
import { Encoder, StateView, schema, t } from '@colyseus/schema';
import { measure } from '../measure.js';
import { Play } from '../workloads.js';
import { Interest } from './interest.js';

const workload = process.argv[2];
const play = new Play(workload);

// One packed field makes a step one change, where x and y would be two.
const tileField = play.side <= 256 ? t.uint16 : t.uint32;
const Player = schema({ tile: tileField() }, 'Player');
const Pile = schema({ tile: tileField(), amount: t.number() }, 'Pile');
const State = schema({ players: t.map(Player).view(), piles: t.map(Pile).view() }, 'State');

// Large enough that it never has to grow and encode again.
Encoder.BUFFER_SIZE = 16 * 1024 * 1024;
/** A patch begins with one byte of message type. */
const HEADER_BYTES = 1;

const state = new State();
const encoder = new Encoder(state);
const interest = new Interest(play.side);
const piles = new Map();
const players = Array.from({ length: play.players }, (_, player) => addPlayer(player));
for (const tile of play.piles) addPile(tile);

function thingAt(tile, thingState, view) {
  const x = tile % play.side;
  const y = Math.floor(tile / play.side);
  return { x, y, state: thingState, mark: 0, isDeleted: false, view, known: [], spare: [] };
}

function addPlayer(player) {
  const tile = play.tileOf(player);
  const thing = thingAt(tile, new Player({ tile }), new StateView());
  state.players.set(String(player), thing.state);
  return thing;
}

function addPile(tile) {
  const thing = thingAt(tile, new Pile({ tile, amount: 1 }));
  state.piles.set(String(tile), thing.state);
  piles.set(tile, thing);
}

function removePile(tile) {
  piles.get(tile).isDeleted = true;
  piles.delete(tile);
  state.piles.delete(String(tile));
}

function copyPlay() {
  for (let player = 0; player < play.players; player++) {
    const thing = players[player];
    thing.x = play.x[player];
    thing.y = play.y[player];
    thing.state.tile = play.tileOf(player);
  }
  for (const player of play.takes) removePile(play.tileOf(player));
  for (const player of play.drops) addPile(play.tileOf(player));
}

/** As a room sends patches: the shared changes once, then each client's own after them. */
function encodePatches() {
  const cursor = { offset: HEADER_BYTES };
  encoder.encode(cursor);
  const sharedEnd = cursor.offset;
  let bytes = 0;
  for (const { view } of players) {
    cursor.offset = sharedEnd;
    bytes += encoder.encodeView(view, sharedEnd, cursor).length;
  }
  encoder.discardChanges();
  return bytes;
}

function tick() {
  copyPlay();
  interest.index(players, piles.values());
  for (const viewer of players) interest.refresh(viewer);
  return encodePatches();
}

const prepare = () => play.advance();
console.log(JSON.stringify(measure({ workload, engine: 'colyseus', viewers: play.players, prepare, tick })));
