import type { Entity } from '../../ecs/columns.ts';
import { archetypeOf, isInside } from '../../world/containment/tree.ts';
import { aliasesOf, ownNameWords } from '../../world/text/names.ts';
import type { VerbContext } from '../verb.ts';
import { isLoose, type Preference } from './preferences.ts';

/** The candidates that an alias and some qualifiers name. */
export interface Group {
  /** Indexes into the candidates. */
  readonly members: number[];
  /** The newest member, so that a thing with one word twice joins once. */
  last: number;
  byQualifier?: Map<string, Group>;
  preferred?: number[];
}

function join(group: Group | undefined, member: number): void {
  if (!group || group.last === member) return;
  group.members.push(member);
  group.last = member;
}

/**
 * The things that a command could name, indexed by the words that were typed. One pass files them under every
 * word at once, so a long command among thousands of things costs little more than a short one.
 */
export class Candidates {
  private readonly byAlias: Map<string, Group>;
  private readonly words: readonly string[];
  private looseMembers: number[] | undefined;
  /** The index of the actor, which is named by SELF alone. */
  private readonly self: number;

  constructor(
    readonly context: VerbContext,
    readonly things: readonly Entity[],
    typed: readonly string[],
    private readonly prefers?: Preference,
  ) {
    this.words = typed;
    this.self = things.length;
    this.byAlias = this.emptyGroups();
    this.fileByAlias();
    if (this.byAlias.has('SELF')) this.byAlias.set('SELF', { members: [this.self], last: this.self });
  }

  /** What EVERYTHING names. */
  get loose(): readonly number[] {
    if (this.looseMembers) return this.looseMembers;
    const { context, things } = this;
    this.looseMembers = [];
    for (let index = 0; index < things.length; index++)
      if (isLoose(context.world, things[index])) this.looseMembers.push(index);
    return this.looseMembers;
  }

  thingAt(index: number): Entity {
    return index === this.self ? this.context.actor : this.things[index];
  }

  called(alias: string): Group | undefined {
    const group = this.byAlias.get(alias);
    return group?.members.length ? group : undefined;
  }

  narrowed(group: Group, qualifier: string, alias: string): Group | undefined {
    group.byQualifier ??= this.splitByQualifier(group, alias);
    const part = group.byQualifier.get(qualifier);
    if (!part?.members.length) return undefined;
    return part.members.length === group.members.length ? group : part;
  }

  /** Those that the verb can act on. If there are none, all of them, so that the verb can say why not. */
  preferredIn(group: Group): readonly number[] {
    const { prefers, context } = this;
    if (!prefers || group.members.length === 1) return group.members;
    group.preferred ??= group.members.filter((member) => prefers(context.world, this.thingAt(member)));
    return group.preferred.length > 0 ? group.preferred : group.members;
  }

  private emptyGroups(): Map<string, Group> {
    const groups = new Map<string, Group>();
    for (const word of this.words) groups.set(word, { members: [], last: -1 });
    return groups;
  }

  /** Records' aliases come first, then players' names, so that a sword called Ada is never taken for her. */
  private fileByAlias(): void {
    const { byAlias, things } = this;
    const { world } = this.context;
    const named: number[] = [];
    for (let index = 0; index < things.length; index++) {
      for (const alias of archetypeOf(world, things[index]).aliases) join(byAlias.get(alias), index);
      if (world.components.Named.has[things[index]] === 1) named.push(index);
    }
    if (named.length === 0) return;

    for (const [word, group] of byAlias) {
      const player = world.players.named(word);
      const index = player ? things.indexOf(player.entity) : -1;
      if (index >= 0 && !group.members.includes(index)) join(group, index);
    }
    for (const index of named) {
      const { aliases } = archetypeOf(world, things[index]);
      for (const word of aliasesOf(world, things[index]))
        if (!aliases.includes(word)) join(byAlias.get(word), index);
    }
  }

  private splitByQualifier({ members }: Group, alias: string): Map<string, Group> {
    const { world, actor } = this.context;
    const { Named } = world.components;
    const parts = this.emptyGroups();
    const mine = parts.get('MY');
    parts.delete('MY');
    // A qualifier may be bound to one alias, as in RED:BALL.
    for (const [word, part] of [...parts]) parts.set(`${word}:${alias}`, part);
    for (const member of members) {
      const thing = this.thingAt(member);
      for (const word of archetypeOf(world, thing).qualifiers) join(parts.get(word), member);
      if (Named.has[thing] === 1)
        for (const word of ownNameWords(world, thing)) join(parts.get(word), member);
      if (mine && isInside(world, thing, actor)) join(mine, member);
    }
    return mine ? parts.set('MY', mine) : parts;
  }
}
