import { describe, expect, onTestFinished, test } from 'vitest';
import { enter, eventually, gameFolder, serveFolder, zoneOf } from '../server/sockets.ts';
import { useChromium } from './support/browser.ts';
import { faultyProxy } from './support/faulty-proxy.ts';

const open = useChromium();

const PASSWORD = 'correct horse';
const DEVICES = {
  mouse: {},
  touch: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};
const FRUIT = ['apple', 'lemon', 'mango', 'peach'];

const ZONE = zoneOf(
  [
    `Ref: HALL\nName: Hall\nStart:\nExits: N→SHOP S→DEN\nInventory: CHEST SAGE COINS ${FRUIT.join(' ')}\n\nA hall.`,
    'Ref: SHOP\nName: Bakery\nExits: S→HALL\nShop: CURRENCY→COINS\nInventory: LOAF',
    'Ref: DEN\nName: Den\nExits: N→HALL\nInventory: WOLF',
    'Ref: WOLF\nName: a wolf\nAliases: WOLF\nHealth: MAXIMUM→900 RESTORE→1 AFTER→1m\nDamage: 90+1',
    'Ref: CHEST\nName: a chest\nAliases: CHEST\nNarrative:\nInventory:',
    'Ref: COINS\nName: some coins\nAliases: COINS\nAmount: 10',
    'Ref: LOAF\nName: a loaf\nAliases: LOAF\nAmount: 2\nPrice: 2',
    'Ref: SAGE\nName: the sage\nAliases: SAGE\nDialogue: ONE',
    'Page: ONE\nChoice: Go on. → goto TWO\n\nFirst page.',
    'Page: TWO\nChoice: Go on. → goto THREE\n\nSecond page.',
    'Page: THREE\nChoice: Go on.\n\nThird page.',
    ...FRUIT.map((fruit) => `Ref: ${fruit}\nName: one ${fruit}\nAliases: ${fruit}\nAmount: 4\nPrice: 2`),
  ].join('\n%%\n'),
);

const hall = () => gameFolder({ 'zones/test.wrj': ZONE });

describe.each(Object.keys(DEVICES))('by %s', (device) => {
  const isTouch = device === 'touch';
  const press = (locator) => (isTouch ? locator.tap() : locator.click());

  async function arrive(url?: string) {
    const tab = await open(url ?? (await serveFolder(hall())).url, DEVICES[device]);
    return tab.enter('Register', 'Ada', PASSWORD);
  }

  /** Returns once the server has answered all that the tab has sent. */
  async function catchUp(tab) {
    const word = `mark${Math.round(performance.now())}`;
    await tab.type(`say ${word}`);
    await tab.page.locator('.log p:not(.typed)', { hasText: word }).waitFor({ state: 'attached' });
  }

  /** Presses one spot twice, either side of `effect`. The guard's clock stands still, so a slow machine is in time. */
  async function pressTwice(tab, locator, effect) {
    const { page } = tab;
    await locator.click({ trial: true });
    const { x, y, width, height } = await locator.boundingBox();
    const spot = [x + width / 2, y + height / 4];
    const once = () => (isTouch ? page.touchscreen.tap(...spot) : page.mouse.click(...spot));
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await once();
    await effect.waitFor();
    await once();
    await devTools.send('Animation.setPlaybackRate', { playbackRate: 1 });
  }

  const logOf = (tab) => tab.page.locator('.log').textContent();

  test("a double press on a row's ⋯ picks nothing from its menu, and Junk asks first", async () => {
    const ada = await arrive();
    await ada.type(`get ${FRUIT.join(' ')}`);
    const pack = await ada.show('Pack');
    const menu = ada.page.getByRole('dialog', { name: 'Actions' });
    for (const fruit of FRUIT) {
      await pressTwice(ada, pack.getByLabel(`Actions for one ${fruit}`), menu);
      if (isTouch) expect(await menu.getByRole('heading').textContent()).toBe(`one ${fruit}`);
      await ada.page.keyboard.press('Escape');
    }
    for (const answer of ['Cancel', 'Yes, junk']) {
      await catchUp(ada);
      expect(await logOf(ada)).not.toMatch(/You (junk|drop)/);
      await press(pack.getByLabel('Actions for one peach'));
      await press(ada.button('Junk'));
      await menu.getByText('Destroy one peach ×4 for good?').waitFor();
      await press(ada.button(answer));
    }
    await pack.getByText('one peach').waitFor({ state: 'detached' });
  });

  test('a double press in a container moves one thing', async () => {
    const ada = await arrive();
    await ada.type(`get ${FRUIT.join(' ')}`);
    await ada.type('open chest');
    await pressTwice(ada, ada.button('Put in one lemon ×4'), ada.button('Take one lemon ×4'));
    await catchUp(ada);
    expect((await logOf(ada)).match(/You put/g)).toHaveLength(1);
  });

  test('a double press in a dialogue answers one page', async () => {
    const ada = await arrive();
    await ada.type('talk sage');
    const window = ada.page.getByRole('dialog');
    await pressTwice(ada, window.getByText('Go on.'), window.getByText('Second page.'));
    await catchUp(ada);
    expect(await logOf(ada)).not.toContain('Third page.');
    await press(window.getByText('Go on.'));
    await window.getByText('Third page.').waitFor();
  });

  test('a request to trade has a button, and a double press offers one thing and accepts one screen', async () => {
    const { url } = await serveFolder(hall());
    const ada = await arrive(url);
    const bram = await enter(url, { name: 'Bram', password: PASSWORD, register: true });
    await ada.type(`get ${FRUIT.join(' ')}`);
    await catchUp(ada);
    await bram.command('trade Ada');
    await press(ada.button('Trade'));
    await pressTwice(ada, ada.button('Offer one apple ×4'), ada.button('Withdraw one apple ×4'));
    await catchUp(ada);
    await bram.who();
    expect(bram.modal?.theirs).toHaveLength(1);

    await bram.accept();
    await ada.page.getByText('Bram has agreed.').waitFor();
    await pressTwice(ada, ada.button('Accept'), ada.button('Confirm'));
    await catchUp(ada);
    await bram.who();
    expect(bram.modal).toMatchObject({ kind: 'trade-confirm', theyAccepted: false });
  });

  test('what is done while the server is down is refused at once, and never runs', async () => {
    const game = hall();
    const store = `${game.folder}/world.db`;
    const server = await serveFolder(game, { store });
    const ada = await arrive(server.url);
    await server.stop();
    await ada.page.getByText('Reconnecting…').waitFor();
    await press(ada.button('one apple ×4'));
    await ada.hears('That was not done');

    await serveFolder(game, { store, port: server.port });
    await ada.page.getByText('Reconnecting…').waitFor({ state: 'detached' });
    await catchUp(ada);
    expect(await logOf(ada)).not.toMatch(/You .*apple/);
    expect(ada.errors.splice(0).filter((error) => !error.startsWith('WebSocket connection to'))).toEqual([]);
  });

  test('a connection that dies silently is noticed and replaced, and what was done meanwhile never runs', async () => {
    const server = await serveFolder(hall());
    const proxy = await faultyProxy(server.port);
    onTestFinished(proxy.close);
    const ada = await arrive(proxy.via(server.url));
    await ada.page.getByText(/\d ms/).waitFor();
    proxy.silence();
    await press(ada.button('one apple ×4'));
    await ada.page.getByText('no answer').waitFor();
    await ada.hears('That was not done');
    await ada.page.getByText(/\d ms/).waitFor();
    await catchUp(ada);
    expect(await logOf(ada)).not.toMatch(/You .*apple/);
  });

  test('a death stays on the screen until it is dismissed', async () => {
    const ada = await arrive();
    await ada.show('Pack');
    await ada.type('south');
    await ada.arrivesIn('Den');
    await ada.type('attack wolf');
    await ada.arrivesIn('Hall');
    await catchUp(ada);
    const notice = ada.page.locator('.notice', { hasText: 'You die.' });
    await press(notice.getByRole('button'));
    await notice.waitFor({ state: 'detached' });
  });

  test('HELP is shown from its start while others talk, and arrows on the log scroll it', async () => {
    const { url } = await serveFolder(hall());
    const ada = await arrive(url);
    const bram = await enter(url, { name: 'Bram' });
    const log = ada.page.locator('.log');
    const topOf = async (locator) => (await locator.boundingBox())?.y ?? Number.NaN;
    const helpOffset = async () => Math.abs((await topOf(log.locator('.typed'))) - (await topOf(log)));
    await ada.show('Pack');
    await ada.type('help');
    await log.getByText(/whisper/i).waitFor();
    await bram.say('Hello there.');
    await ada.hears('Hello there.');
    expect(await helpOffset()).toBeLessThan(5);

    await press(log);
    await ada.page.keyboard.press('ArrowDown');
    await eventually(async () => expect(await helpOffset()).toBeGreaterThan(10));
    await catchUp(ada);
    expect(await logOf(ada)).not.toContain('Den');
  });

  test('goods show what they cost in all, and Sell shows the offer for the amount chosen', async () => {
    const ada = await arrive();
    await ada.type('get apple');
    await ada.type('north');
    await ada.page.getByText('costs 4 (2 each)').waitFor();
    await press(ada.page.getByLabel('Actions for a loaf'));
    await ada.button('Take for 4 coins').waitFor();
    await ada.page.keyboard.press('Escape');

    await press((await ada.show('Pack')).getByLabel('Actions for one apple'));
    await ada.button('Sell for 4 coins').waitFor();
    await ada.page.getByLabel('How many').fill('1');
    await press(ada.button('Sell for 1 coin'));
    await eventually(async () => expect(await logOf(ada)).toMatch(/You sell .* for 1 coin\./));
  });

  test('after a logout the form is ready for the same account', async () => {
    const ada = await arrive();
    await ada.page.reload();
    await press(ada.button('Log out'));
    await ada.button('Log in and play').waitFor();
    expect(await ada.page.getByLabel('Name', { exact: true }).inputValue()).toBe('Ada');
    await ada.page.keyboard.type(`${PASSWORD}\n`);
    await ada.arrivesIn('Hall');
  });
});
