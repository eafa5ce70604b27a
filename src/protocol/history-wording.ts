import type { HistoryCause, HistoryPlace, HistorySide, HistoryThing } from './item-history.ts';

// Item history in words, for the command line and the console. Names in it are users' text.

function describeThing({ name, id }: HistoryThing): string {
  return `${name} #${id}`;
}

function describePlace({ location, x, y, instance }: HistoryPlace): string {
  return `${location}${instance ? ` (instance ${instance})` : ''}${x || y ? ` at ${x}, ${y}` : ''}`;
}

function describeOwner({ kind, player, vault, parcel, holder, place }: HistorySide): string {
  if (kind === 'player') return `${player}`;
  if (kind === 'vault') return `${player}'s vault ${vault}`;
  if (kind === 'parcel') return `parcel #${parcel}${player ? ` for ${player}` : ''}`;
  if (holder) return `${describeThing(holder)}${place ? ` in ${describePlace(place)}` : ''}`;
  if (place) return `the floor of ${describePlace(place)}`;
  return kind === 'home' ? 'out of play' : 'nowhere';
}

/** Such as "Ada (in a sack #12)" or "the floor of TOWN:SQUARE at 3, 4". */
export function describeSide(side: HistorySide): string {
  return `${describeOwner(side)}${side.inside ? ` (in ${describeThing(side.inside)})` : ''}`;
}

/** Such as "drop by Ada", "admin give" or "timer CleanUp.due". A handler that only repeats the act is left out. */
export function describeCause({ kind, name, by, handler }: HistoryCause): string {
  const act = kind === 'verb' || kind === 'server' ? name : `${kind} ${name}`;
  const isTelling = handler && handler !== `base.${name}` && handler !== 'admin edit';
  return `${act}${by ? ` by ${by}` : ''}${isTelling ? ` (${handler})` : ''}`;
}
