import { describe, expect, test } from 'vitest';
import { eventually, gameFolder, serveFolder, zoneOf } from '../server/sockets.ts';
import { marketGame, zone } from '../windows/market.ts';
import { useChromium } from './support/browser.ts';

const open = useChromium();

const SAGE = `Ref: SAGE\nName: the sage\nAliases: SAGE\nDialogue: ONE\n%%
Page: ONE\nChoice: Tell me of the hills.\nChoice: And the sea?\nChoice: Farewell.\n\n${'The road is long, and the night is longer. '.repeat(12)}`;
const PHONES = { upright: { width: 390, height: 844 }, sideways: { width: 667, height: 375 } };

async function arrive(device = {}) {
  const answers = [];
  const folder = gameFolder({
    'zones/test.wrj': zoneOf(`${zone.replace('COINS CHEST', 'COINS CHEST SAGE')}\n%%\n${SAGE}`),
  });
  const { url } = await serveFolder(folder, { game: marketGame(answers) });
  const ada = await (await open(url, device)).enter('Guest', 'Ada');
  await ada.type('get coins');
  return { ada, answers, window: ada.page.locator('.window') };
}

/** Whether a tap in its middle would reach it, with no scrolling. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

test('an update keeps typing, focus and scrolling, text stays text, and Enter answers', async () => {
  const { ada, answers, window } = await arrive();
  await ada.type('market');
  const [note, sheet] = [window.getByLabel('Note'), window.locator('.sheet')];
  await window.getByLabel('Speed').selectOption('By horse');
  await note.fill('half');
  const scrolled = await sheet.evaluate((element) => element.scrollTop);
  await ada.page.getByLabel('Command line').evaluate((input: HTMLInputElement) => {
    for (const line of ['market', 'gossip']) {
      input.value = line;
      input.form.requestSubmit();
    }
  });
  await window.getByText('<b>Rings</b>').waitFor({ state: 'attached' });
  expect(scrolled).toBeGreaterThan(0);
  expect(await sheet.evaluate((element) => element.scrollTop)).toBe(scrolled);
  await ada.page.keyboard.type(' way\n');
  await eventually(() =>
    expect(answers).toMatchObject([{ key: 'send', values: { note: 'half way', speed: 'fast' } }]),
  );
  await eventually(async () => expect(await note.inputValue()).toBe(''));

  await ada.button('Actions for some coins').first().click();
  await ada.page.getByLabel('How many').fill('3');
  await ada.page.keyboard.press('Enter');
  await eventually(() => expect(answers[1]).toMatchObject({ key: 'sell', amount: 3 }));
});

describe.each(Object.keys(PHONES))('on a phone held %s', (way) => {
  test("a refusal and a dialogue's answers are in sight", async () => {
    const { ada, window } = await arrive({ viewport: PHONES[way], hasTouch: true, isMobile: true });
    await ada.type('market');
    await window.getByLabel('Price').fill('13');
    await ada.button('Send').first().tap();
    const refusal = window.getByText('Nobody pays thirteen.');
    await refusal.waitFor();
    expect(await isInSight(refusal)).toBe(true);

    await ada.type('talk sage');
    for (const answer of ['Tell me of the hills.', 'Farewell.'])
      await eventually(async () => expect(await isInSight(window.getByText(answer))).toBe(true));
  });
});
