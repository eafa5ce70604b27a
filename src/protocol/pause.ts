/** The lines in which the server tells everyone of a pause and of its end. A client knows them by their text. */
export const pauseLines = {
  failed: 'The world is paused, because saving failed.',
  late: 'The world is paused, because saving fell behind.',
  over: 'The world is saved, and goes on.',
} as const;
