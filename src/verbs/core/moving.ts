import { directionNamed, directions, STEP_X, STEP_Y, shortDirections } from '../../content/directions.ts';
import { distance } from '../../space/cells.ts';
import { locationOf } from '../../world/containment/tree.ts';
import { exitToward, exitUnder } from '../../world/locations/exits.ts';
import { done, refused } from '../../world/methods/outcome.ts';
import { commandSentences } from '../../world/text/core-sentences/commands.ts';
import { helpSentences } from '../../world/text/core-sentences/help.ts';
import { directionNames, placeSentences } from '../../world/text/core-sentences/places.ts';
import { actOf, type Verb } from '../verb.ts';

export const walk: Verb = {
  words: ['walk', 'run'],
  usage: helpSentences.walk,

  parse({ world }, { word, text }) {
    const tile = /^(\d{1,5})[\s,]+(\d{1,5})$/.exec(text);
    if (!tile) return [refused('bad-request', commandSentences.whereTo(world, { command: word }))];
    return [actOf('walk', { x: Number(tile[1]), y: Number(tile[2]), run: word === 'run' })];
  },

  approach({ world, actor }, { x, y }) {
    const { width, height } = locationOf(world, actor).grid;
    const isOnMap = x >= 0 && y >= 0 && x < width && y < height;
    return isOnMap ? { kind: 'tile', x, y } : refused('cannot-reach', placeSentences.offTheMap(world));
  },

  perform({ world, actor, effects }) {
    const exit = exitUnder(world, actor);
    return exit ? effects.leaveBy(exit) : done;
  },
};

export const go: Verb = {
  words: ['go', ...directions, ...shortDirections],
  usage: helpSentences.go,
  parse: (_context, { word, text }) => [actOf('go', { text: word === 'go' ? text : word })],

  /** Up and down are no steps, so on a map they mean the nearest way up or down. */
  approach({ world, actor }, act) {
    const { x, y } = world.components.Locate;
    const direction = directionNamed(act.text);
    if (direction !== 'up' && direction !== 'down') return undefined;
    const gap = (tile: { x: number; y: number }): number => distance(x[actor], y[actor], tile.x, tile.y);
    const tiles = locationOf(world, actor).exits.flatMap(
      (exit) => (exit.direction === direction && exit.from) || [],
    );
    const [nearest] = tiles.sort((one, other) => gap(one) - gap(other));
    return nearest && { kind: 'tile', ...nearest };
  },

  perform({ world, actor, effects }, act) {
    const { x, y } = world.components.Locate;
    const direction = directionNamed(act.text);
    if (!direction) return refused('bad-request', commandSentences.whichWay(world));
    const exit = exitToward(world, actor, direction);
    if (exit) return effects.leaveBy(exit);

    const { map, grid } = locationOf(world, actor);
    const facing = directions.indexOf(direction);
    if (!map || facing >= 8)
      return refused(
        'no-exit',
        placeSentences.noExit(world, { direction: directionNames[direction](world) }),
      );
    if (!grid.canStep(x[actor], y[actor], STEP_X[facing], STEP_Y[facing])) return refused('blocked');
    effects.step(facing);
    return done;
  },
};
