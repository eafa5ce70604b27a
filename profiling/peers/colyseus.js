// Colyseus's state encoder with a view for each client: `node peers/colyseus.js WORKLOAD` prints one row.
// It runs no game rules: moves, takes and drops are copied into its state. Finding who sees what is our code and not
// Colyseus's, so it is done before the clock starts. Only the changes to its state and views, and its encoder, are timed.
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
for (const tile of play.piles) state.piles.set(String(tile), addPile(tile).state);

function thingAt(tile, thingState, view) {
  const x = tile % play.side;
  const y = Math.floor(tile / play.side);
  return {
    x,
    y,
    state: thingState,
    mark: 0,
    isDeleted: false,
    view,
    known: [],
    spare: [],
    came: [],
    went: [],
  };
}

function addPlayer(player) {
  const tile = play.tileOf(player);
  const thing = thingAt(tile, new Player({ tile }), new StateView());
  state.players.set(String(player), thing.state);
  return thing;
}

function addPile(tile) {
  const thing = thingAt(tile, new Pile({ tile, amount: 1 }));
  piles.set(tile, thing);
  return thing;
}

function prepare() {
  play.advance();
  for (const [player, thing] of players.entries()) {
    thing.x = play.x[player];
    thing.y = play.y[player];
  }
  for (const player of play.takes) {
    piles.get(play.tileOf(player)).isDeleted = true;
    piles.delete(play.tileOf(player));
  }
  for (const player of play.drops) addPile(play.tileOf(player));
  interest.index(players, piles.values());
  for (const viewer of players) interest.refresh(viewer);
}

function changeState() {
  for (let player = 0; player < play.players; player++) players[player].state.tile = play.tileOf(player);
  for (const player of play.takes) state.piles.delete(String(play.tileOf(player)));
  for (const player of play.drops)
    state.piles.set(String(play.tileOf(player)), piles.get(play.tileOf(player)).state);
  for (const { view, came, went } of players) {
    for (const thingState of came) view.add(thingState);
    for (const thingState of went) view.remove(thingState);
  }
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
  changeState();
  return encodePatches();
}

const row = measure({ workload, engine: 'colyseus', viewers: play.players, prepare, tick });
if (state.piles.size !== play.piles.size || [...play.piles].some((tile) => !state.piles.has(String(tile))))
  throw new Error("Its piles are not the workload's.");
console.log(JSON.stringify(row));
