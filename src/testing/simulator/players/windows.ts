import type { Widget, Window, WindowButton } from '../../../client/windows/window-types.ts';
import type { SentRequest, Steps } from '../../../game/definition/simulated-player.ts';
import { flattenWidgets } from '../../../protocol/windows.ts';
import type { PlayerActions } from './player-actions.ts';
import { PHRASES } from './talking.ts';

const MOST_ANSWERS = 4;

/** Mostly a value that the input allows, with its edges, and sometimes one just past them. */
function entryFor(player: PlayerActions, widget: Widget): string | number | undefined {
  const { random } = player;
  switch (widget.type) {
    case 'textInput': {
      const names = player.seen().flatMap(({ name, traits }) => (traits.player ? name : []));
      const tooLong = 'x'.repeat(widget.maxLength + 1);
      return player.oneIn(20)
        ? tooLong
        : random.pick([widget.value, random.pick(PHRASES), player.any(names) ?? '']);
    }
    case 'numberInput': {
      const { value, min, max } = widget;
      const small = Math.min(max, min + random.below(10));
      return player.oneIn(20) ? max + 1 : random.pick([value, min, max, small, small]);
    }
    case 'choice':
      return player.oneIn(20) ? 'unlisted' : player.any(widget.options)?.key;
    default:
      return undefined;
  }
}

function press(player: PlayerActions, window: Window, button: WindowButton, list?: Widget): SentRequest {
  const entries = flattenWidgets(window.widgets).flatMap((widget) => {
    const entry = entryFor(player, widget);
    return entry === undefined ? [] : [[widget.key, entry] as const];
  });
  const rows = list && 'rows' in list ? list.rows : [];
  const at = player.random.below(Math.max(1, rows.length));
  const row = rows.at(at);
  const amount = row && 'item' in row ? player.someOf(row.item) : undefined;
  const inputs = entries.map(([key, value]) => `${key}=${value}`);
  const line = ['choose', window.kind, button.key, row && at + 1, amount, ...inputs]
    .filter(Boolean)
    .join(' ');
  const kind = `${window.kind} ${window.told ? 'answer' : button.key}`;
  if (!button.command && player.oneIn(3)) return player.type(kind, line);
  return player.note(
    kind,
    line,
    player.client.answer(button.key, { window, row, amount, values: Object.fromEntries(entries) }),
  );
}

/** Each thing that can be done in a window. */
function movesIn(player: PlayerActions, window: Window): (() => SentRequest)[] {
  return flattenWidgets(window.widgets).flatMap((widget) => {
    if (widget.type === 'button') return () => press(player, window, widget);
    if (!('buttons' in widget) || widget.rows.length === 0) return [];
    const moves = widget.buttons.map((button) => () => press(player, window, button, widget));
    if (widget.type !== 'table' || widget.pages === 1) return moves;
    const turn = (): SentRequest => {
      const page = player.random.below(widget.pages + 1);
      return player.note(
        'turn page',
        `page ${page} of ${widget.key}`,
        player.client.turnPage(widget.key, page, window),
      );
    };
    return [...moves, turn];
  });
}

/** Whether a window has opened that no plugin's own behaviour is likely to answer, or a panel is due a turn. */
export function wantsToAnswer(player: PlayerActions): boolean {
  const { window, panels } = player.client;
  return window ? !player.oneIn(4) && !window.told : panels.length > 0 && player.oneIn(8);
}

/** Answers whatever is open, from its widgets alone, and any window that this leads to. */
export function* answerWindows(player: PlayerActions): Steps {
  const { client } = player;
  for (let answers = 0; answers < MOST_ANSWERS; answers++) {
    const window = client.window ?? (answers === 0 ? player.any(client.panels) : undefined);
    const move = window && player.any(movesIn(player, window));
    if (!move) return;
    yield move();
  }
}
