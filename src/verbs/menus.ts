import type { Archetype } from '../content/archetype.ts';
import type { RequestSchema } from '../ecs/schema.ts';
import { refuseAsync, reportSlip } from '../world/methods/calls.ts';
import type { MethodName } from '../world/methods/methods.ts';
import type { CoreWorld } from '../world/world.ts';
import type { Verb } from './verb.ts';

const USUAL_ORDER = 50;
/** After `examine`, so that it is never what a click does. */
const LAST_RESORT = 110;
const QUOTED_WORD = /(?<![\p{L}\p{N}])["'`“‘«„]([\p{L}\p{N}_-]+)/gu;

function quotesCommand({ description }: Archetype, { commands }: RequestSchema): boolean {
  return [...description.matchAll(QUOTED_WORD)].some(([, word]) => commands.includes(word.toLowerCase()));
}

/** Where a request from `schemas/messages` is in the menu of a record's things, if it is there. */
export function orderOfRequest(schema: RequestSchema, record: Archetype): number | undefined {
  const { menu, menuOrder, commands, target } = schema;
  if (menu) return menu.some((name) => name in record.components) ? (menuOrder ?? USUAL_ORDER) : undefined;
  // A description such as 'Try "craft oven".' says what the thing is for.
  if (quotesCommand(record, schema)) return menuOrder ?? USUAL_ORDER;
  return commands.length > 0 && (target || record.isPlayer) ? (menuOrder ?? LAST_RESORT) : undefined;
}

/** What is offered for each record's things. */
export class Menus {
  private readonly verbs: readonly (readonly [name: string, verb: Verb])[];
  private readonly requests: readonly RequestSchema[];

  constructor(
    private readonly world: CoreWorld,
    verbs: ReadonlyMap<string, Verb>,
    requests: readonly RequestSchema[],
  ) {
    this.verbs = [...verbs].filter(([, { menu, role }]) => menu && !role);
    this.requests = requests.filter(({ name, role }) => !role && !verbs.has(name));
  }

  /** Names of verbs and requests, the likeliest first. What the record vetoes is left out. */
  of(record: Archetype): string[] {
    const hasMethod = (method: MethodName): boolean => this.world.methods.recordOverrides(record, method);
    const orders = new Map<string, number>();
    for (const [name, verb] of this.verbs) {
      const isVetoed = verb.vetoes?.length && record.vetoes[verb.vetoes[0]];
      if (!isVetoed && this.offers(name, verb, record, hasMethod))
        orders.set(name, verb.menuOrder ?? USUAL_ORDER);
    }
    for (const schema of this.requests) {
      const order = orderOfRequest(schema, record);
      if (order !== undefined) orders.set(schema.name, order);
    }
    // A thing with its own answer to both, such as a crop, is worked more often than it is lifted.
    const use = orders.get('use');
    if (use !== undefined && orders.has('get') && hasMethod('get')) orders.set('get', use + 1);
    return [...orders].sort(([, one], [, other]) => one - other).map(([name]) => name);
  }

  private offers(
    name: string,
    { menu }: Verb,
    record: Archetype,
    hasMethod: (method: MethodName) => boolean,
  ): boolean {
    const { calls } = this.world;
    try {
      const isOffered = menu?.(record, hasMethod);
      refuseAsync(calls, `verbs.${name}.menu`, isOffered);
      return Boolean(isOffered);
    } catch (error) {
      reportSlip(calls, `verbs.${name}.menu`, error);
      return false;
    }
  }
}
