// Lost City's player encoder: `node peers/rsbuf.js WORKLOAD` prints one row, or nothing if it is over the cap.
// It encodes players only, and narrows the view in a crowd.
import rsbuf from '@2004scape/rsbuf';
import { measure } from '../measure.js';
import { Play } from '../workloads.js';

/** Ids are 11 bits, less 0 and the one that ends a list. */
const MOST_PLAYERS = 2046;
/** Keeps views clear of the edge of its coordinate space. */
const MAP_CORNER = 3200;
/** A client's loaded area is centred afresh when its player has gone this far. */
const RECENTRE_TILES = 32;
const DIRECTION_BY_STEP = [5, 6, 7, 3, -1, 4, 0, 1, 2];
/** It is sent once for each pair of players, but copied in on every call, so empty is the fastest. */
const APPEARANCE = new Uint8Array(0);
const NONE = -1;

const workload = process.argv[2];
const play = new Play(workload);
const lastX = play.x.slice();
const lastY = play.y.slice();
const originX = play.x.slice();
const originY = play.y.slice();

function describe(player, isJoining) {
  const x = play.x[player];
  const y = play.y[player];
  if (Math.max(Math.abs(x - originX[player]), Math.abs(y - originY[player])) > RECENTRE_TILES) {
    originX[player] = x;
    originY[player] = y;
  }
  const direction = DIRECTION_BY_STEP[(y - lastY[player] + 1) * 3 + x - lastX[player] + 1];
  // biome-ignore format: 43 arguments read best in groups
  rsbuf.computePlayer(
    MAP_CORNER + x, 0, MAP_CORNER + y, MAP_CORNER + originX[player], MAP_CORNER + originY[player],
    player + 1, isJoining, isJoining, NONE, direction, rsbuf.Visibility.DEFAULT, true,
    isJoining ? rsbuf.PlayerInfoProt.APPEARANCE : 0, APPEARANCE, 0,
    NONE, NONE, NONE, NONE, NONE, // facing
    NONE, NONE, NONE, NONE, 10, 10, // damage and health
    NONE, NONE, null, null, 0, 0, 0, // animation and speech
    NONE, NONE, NONE, // graphic
    NONE, NONE, NONE, NONE, NONE, NONE, NONE, // exact movement
  );
}

function tick(isJoining = false) {
  for (let player = 0; player < play.players; player++) describe(player, isJoining);
  let bytes = 0;
  for (let player = 0; player < play.players; player++) {
    const dx = Math.abs(play.x[player] - lastX[player]);
    const dy = Math.abs(play.y[player] - lastY[player]);
    bytes += rsbuf.playerInfo(0, player + 1, dx, dy, isJoining).length;
  }
  rsbuf.cleanup();
  return bytes;
}

function prepare() {
  lastX.set(play.x);
  lastY.set(play.y);
  play.advance();
}

if (play.players > MOST_PLAYERS) {
  console.error(`rsbuf holds ${MOST_PLAYERS} players, and ${workload} has ${play.players}.`);
} else {
  for (let player = 0; player < play.players; player++) rsbuf.addPlayer(player + 1);
  tick(true);
  console.log(JSON.stringify(measure({ workload, engine: 'rsbuf', viewers: play.players, prepare, tick })));
}
