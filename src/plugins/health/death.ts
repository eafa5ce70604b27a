import type { Entity, Outcome, World, WorldView } from '../../core.ts';
import {
  announce,
  archetypeOf,
  canSee,
  displace,
  done,
  emit,
  junk,
  NONE,
  nameOf,
  outermost,
  pickStart,
  setValues,
  spawn,
  spotOf,
  tell,
  theName,
} from '../../core.ts';
import { CORPSE } from './content.ts';
import { sentences } from './sentences.ts';

function leaveCorpse(world: World, dead: Entity): Entity {
  const { Named, Corpse } = world.components;
  const { key, loot = [] } = archetypeOf(world, dead);
  const corpse = spawn(world, CORPSE, { ...spotOf(world, outermost(world, dead)), force: true });
  if (corpse.kind === 'refused') return NONE;
  setValues(world, corpse.thing, Named, { name: sentences.corpse(world, { who: nameOf(world, dead) }) });
  setValues(world, corpse.thing, Corpse, { of: key });
  for (const ref of loot) spawn(world, ref, { into: corpse.thing, force: true });
  return corpse.thing;
}

/** An NPC is junked with all that it carries. A player keeps all their own, and wakes at a start with 1 health. */
export function die(world: World, dead: Entity, killer: Entity = NONE): Outcome & { corpse: Entity } {
  const { Player, Health } = world.components;
  const others = sentences.dies(world, { who: theName(world, dead) });
  const corpse = leaveCorpse(world, dead);
  announce(
    world,
    { kind: 'death', actor: dead, target: killer, thing: corpse },
    {
      actor: sentences.youDie(world),
      target: killer === dead ? '' : others,
      others,
      shown: { name: 'death' },
    },
  );

  if (Player.has[dead] === 0) {
    junk(world, dead);
  } else {
    Health.current[dead] = 1;
    displace(world, dead, pickStart(world));
    // The public event goes to those who see where they fell, which the dead may no longer do.
    if (!canSee(world, dead, corpse)) emit(world, 'death', {}, { to: dead });
    tell(world, dead, sentences.youWake(world));
  }
  return { ...done, corpse };
}

/** A corpse answers to the aliases of what it was. */
export function aliasesOfCorpse(world: WorldView, thing: Entity): string | undefined {
  const { Corpse } = world.components;
  return Corpse.has[thing]
    ? ['CORPSE', ...(world.archetypes.all[Corpse.of[thing]]?.aliases ?? [])].join(' ')
    : undefined;
}
