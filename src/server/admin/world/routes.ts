import { z } from 'zod';
import { NONE } from '../../../ecs/columns.ts';
import { type Edit, editShapes, id, line } from '../../../game/edits/edit.ts';
import { thingWithId } from '../../../game/edits/naming.ts';
import { Failure } from '../../../problems/failure.ts';
import type { CoreWorld } from '../../../world/world.ts';
import type { Core } from '../../core.ts';
import { jsonAnswer, type Routes } from '../port.ts';
import { MOST_ROWS } from './paging.ts';
import { describeLocation, listInstances, listLocations } from './places.ts';
import { searchRecords, searchThings } from './search.ts';
import { summaryOf } from './summary.ts';
import { listRows } from './tables.ts';
import { contentsPage, detailOf } from './things.ts';
import type { Answer, Asked, Edited, WorldRoutes } from './types.ts';

const limit = z.int().min(1).max(MOST_ROWS).optional();
const paging = z.strictObject({ offset: z.int().nonnegative().optional(), limit });
const searching = paging.extend({ text: line.optional() });
const thingSearch = z
  .strictObject({ text: line, record: line, component: line, from: z.int().nonnegative(), limit })
  .partial();

function route<Name extends keyof WorldRoutes, Parsed extends Asked<Name>>(
  name: Name,
  shape: z.ZodType<Parsed>,
  answer: (asked: Parsed) => Answer<Name> | Promise<Answer<Name>>,
): [string, Routes[string]] {
  return [`POST /${name}`, async (body) => jsonAnswer(await answer(shape.parse(body)))];
}

/** The routes that show and edit the world and its players. */
export function worldRoutes(core: Core, worldName: string): Routes {
  const world = (): CoreWorld => core.game.world;
  const { players, edits } = core;
  /** A refused edit of a thing that is not in this world says where the thing is. */
  const make = (edit: Edit): Promise<Edited> =>
    edits.make(edit).catch(async (error) => {
      const thing = 'id' in edit ? edit.id : undefined;
      if (!(error instanceof Failure) || !thing || world().entities.find(thing) !== NONE) throw error;
      const where = await players.absentThings
        .whereabouts(thing, 'name' in edit ? edit.name : '')
        .catch(() => '');
      throw where ? new Failure(`${error.message} ${where}`) : error;
    });
  return Object.fromEntries([
    route('world/summary', z.strictObject({}), () => summaryOf(world(), worldName)),
    route('world/locations', searching.extend({ instance: id.optional() }), (asked) =>
      listLocations(world(), asked),
    ),
    route('world/location', z.strictObject({ id }), (asked) => describeLocation(world(), asked.id)),
    route('world/search', thingSearch, (asked) => searchThings(world(), asked)),
    route('world/thing', z.strictObject({ id }), (asked) => {
      const thing = world().entities.find(asked.id);
      return thing === NONE ? players.absentThings.find(asked.id) : detailOf(world(), thing);
    }),
    route('world/contents', paging.extend({ id }), (asked) =>
      contentsPage(world(), thingWithId(world(), asked.id), asked),
    ),
    route('world/records', searching, (asked) => searchRecords(world(), asked)),
    route('world/rows', searching.extend({ table: line }), (asked) => listRows(world(), asked)),
    route('world/instances', searching, (asked) => listInstances(world(), asked)),
    route('players/list', searching.extend({ online: z.boolean().optional() }), (asked) =>
      players.list(asked),
    ),
    route('players/character', z.strictObject({ name: line }), ({ name }) => players.character(name)),

    route('world/set', editShapes.set, (asked) => make({ act: 'set', ...asked })),
    route('world/unset', editShapes.unset, (asked) => make({ act: 'unset', ...asked })),
    route('world/spawn', editShapes.spawn, (asked) => make({ act: 'spawn', ...asked })),
    route('world/move', editShapes.move, (asked) => make({ act: 'move', ...asked })),
    route('world/junk', editShapes.junk, (asked) => make({ act: 'junk', ...asked })),
    route('players/give', editShapes.give, (asked) => make({ act: 'give', ...asked })),
    route('players/take', editShapes.take, (asked) => make({ act: 'take', ...asked })),
  ]);
}
