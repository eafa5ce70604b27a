import type { Entity, WidgetEntry, World, WorldView } from '../../core.ts';
import { closePanel, NONE, nameOf, showWindow } from '../../core.ts';
import { sentences } from './sentences.ts';

export const PANEL = 'party';

/** A button's key is the word that follows `party` when it is typed. */
function button(key: string, label: string): WidgetEntry {
  return { type: 'button', key, label, command: 'party', primary: key === 'accept' };
}

function row(...widgets: WidgetEntry[]): WidgetEntry {
  return { type: 'row', widgets };
}

function widgetsFor(world: WorldView, player: Entity): WidgetEntry[] {
  const { PartyInvitation, PartyMember } = world.shipped;
  const host = world.entities.find(PartyInvitation.from[player]);
  if (PartyMember.has[player] === 1)
    return [row(button('list', sentences.listButton(world)), button('leave', sentences.leaveButton(world)))];
  if (host === NONE) return [];
  return [
    sentences.invitation(world, { who: nameOf(world, host) }),
    row(button('accept', sentences.acceptButton(world)), button('decline', sentences.declineButton(world))),
  ];
}

/** It is a panel, so that an invitation closes no window that its player is using. */
export function alignPanel(world: World, player: Entity): void {
  const widgets = widgetsFor(world, player);
  if (widgets.length === 0) closePanel(world, player, PANEL);
  else
    showWindow(world, player, {
      kind: PANEL,
      title: sentences.title(world),
      panel: true,
      told: true,
      widgets,
    });
}
