import { expect, onTestFinished, test } from 'vitest';
import { enter, eventually, gameFolder, serveFolder, zoneOf } from '../server/sockets.ts';
import { useChromium } from './support/browser.ts';
import { serving, tickwright } from './support/game-folder.ts';
import { startPostgres } from './support/postgres.ts';

const open = useChromium();

const HTML = '<img src=x onerror=alert(1)><b>bold</b> &amp; "co"';
const PASSWORD = 'correct horse';
const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

const yard = (coinFields = '') =>
  zoneOf(`
      Ref: YARD
     Name: Yard
      Map: test.map
    Start: 1,4
    Exits: N→6,1→HUT
Inventory: COINS→5,5 CHEST→2,6
%%
      Ref: HUT
     Name: Hut ${HTML}
    Exits: S→YARD→6,2
Inventory: ODDITY

A table, and ${HTML}.
%%
      Ref: ODDITY
     Name: ${HTML}
%%
      Ref: CHEST
     Name: a chest
Inventory:
%%
      Ref: COINS
     Name: some coins
  Aliases: COINS
   Amount: 10
${coinFields}`);

const serveYard = (options = {}) => serveFolder(gameFolder({ 'zones/test.wrj': yard() }), options);

async function guest(url, name, options = {}) {
  return (await open(url, options)).enter('Guest', name);
}

async function middleOf(tab, x, y) {
  await tab.page.waitForTimeout(400); // The place fades in.
  await tab.page.evaluate(() => new Promise(requestAnimationFrame)); // A busy browser may have drawn nothing yet.
  return (await tab.probe(8, [[x + 0.5, y + 0.5]]))[0];
}

test('two players walk, race for a pile, trade and chat', async () => {
  const { url } = await serveYard({ rules: { tickMs: 100 } });
  const tabs = { Ada: await guest(url, 'Ada'), Bram: await guest(url, 'Bram') };
  const { Ada: ada, Bram: bram } = tabs;
  const watcher = await enter(url, { name: 'Cleo' });
  const tileOf = (name) =>
    watcher.things().flatMap((thing) => (thing.name === name ? [thing.x, thing.y] : []));

  const [goal, coins] = [await middleOf(ada, 1, 2), await middleOf(ada, 5, 5)];
  await ada.page.mouse.click(goal.x, goal.y);
  await bram.page.keyboard.press('ArrowUp');
  await eventually(() =>
    expect([tileOf('Ada'), tileOf('Bram')]).toEqual([
      [1, 2],
      [1, 3],
    ]),
  );

  await Promise.all([ada, bram].map(({ page }) => page.mouse.click(coins.x, coins.y)));
  const holders = async () => {
    const counts = await Promise.all([ada, bram].map((tab) => tab.button('some coins ×10').count()));
    return ['Ada', 'Bram'].filter((_, index) => counts[index] > 0);
  };
  await eventually(async () => expect(await holders()).toHaveLength(1));
  const [winnerName] = await holders();
  const loserName = winnerName === 'Ada' ? 'Bram' : 'Ada';
  const [winner, loser] = [tabs[winnerName], tabs[loserName]];

  await winner.type(`trade ${loserName}`);
  await loser.hears(/wants|wishes|asks/);
  await loser.show('Nearby');
  await loser.button(winnerName).click();
  await loser.button('Trade with').click();
  const offer = winner.page.getByRole('region', { name: 'Your pack' });
  await offer.getByLabel('Actions for some coins').click();
  await winner.page.getByLabel('How many').fill('4');
  await winner.button('Offer').click();
  await loser.page.getByRole('region', { name: 'You get' }).getByText('some coins ×4').waitFor();
  for (const screen of ['Accept', 'Confirm']) {
    // The other's answer comes in the middle of a click, which still counts.
    await loser.button(screen).hover();
    await loser.page.mouse.down();
    await winner.button(screen).click();
    await loser.page.getByText(`${winnerName} has agreed.`).waitFor();
    await loser.page.mouse.up();
  }
  await (await loser.show('Pack')).getByText('some coins ×4').waitFor();
  await (await winner.show('Pack')).getByText('some coins ×6').waitFor();

  await ada.type('say Well traded.');
  await bram.hears(/Ada.*Well traded\./);
  const friends = await bram.show('Friends');
  await bram.page.getByLabel("Friend's name").fill('Ada');
  await bram.button('Add').click();
  await friends.getByRole('button', { name: /^Ada/ }).click();
  await bram.button('Message').click();
  await bram.page.keyboard.type('Just for you.\n');
  await ada.hears(/Bram.*Just for you\./);
});

test('names and lines full of HTML show as they were typed', async () => {
  const { url } = await serveYard();
  const [ada, bram] = [await guest(url, 'Ada'), await guest(url, 'Bram')];
  await ada.type(`say ${HTML}`);
  await bram.hears(HTML);

  await bram.show('Nearby');
  await bram.button(`Hut ${HTML}`).click();
  await bram.arrivesIn(`Hut ${HTML}`);
  const room = bram.page.getByRole('region', { name: 'This room' });
  await room.getByText(`A table, and ${HTML}.`).waitFor();
  await room.getByRole('button', { name: HTML, exact: true }).click();
  await (await bram.show('Pack')).getByRole('button', { name: HTML, exact: true }).click();
  await bram.page.getByRole('dialog').getByRole('heading', { name: HTML }).waitFor();
  expect(await bram.page.locator('img[src=x], b:text-is("bold")').count()).toBe(0);
});

test('a refused login says why, and an account comes back after a logout or a reload of the page', async () => {
  const { url } = await serveYard();
  const ada = await open(url);
  const problem = ada.page.getByRole('alert');
  await ada.submitLogin('Guest', HTML);
  await problem.getByText(/name/i).waitFor();
  await ada.submitLogin('Register', 'Ada', 'short');
  await problem.getByText(/8/).waitFor();

  await ada.enter('Register', 'Ada', PASSWORD);
  await ada.type('get coins');
  await ada.button('some coins ×10').waitFor();
  await ada.page.reload();
  await ada.button('some coins ×10').waitFor();

  await ada.button('Log out').click();
  await ada.submitLogin('Log in', 'Ada', 'not the password');
  await problem.getByText(/password/i).waitFor();
  await ada.enter('Log in', 'Ada', PASSWORD);
  await ada.button('some coins ×10').waitFor();
});

test('on a phone, taps take a pile and put it in a chest, and nothing is wider than the screen', async () => {
  const { url } = await serveYard();
  const ada = await guest(url, 'Ada', PHONE);
  const [coins, chest] = [await middleOf(ada, 5, 5), await middleOf(ada, 2, 6)];
  await ada.page.touchscreen.tap(coins.x, coins.y);
  await ada.hears(/You .*coins/);
  await ada.page.touchscreen.tap(chest.x, chest.y);
  await ada.button('Put in some coins ×10').tap();
  await ada.button('Take some coins ×10').waitFor();

  const rightEdges = await ada.page
    .locator('main *')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().right));
  expect(Math.max(...rightEdges)).toBeLessThanOrEqual(390);
});

test('a long press opens the menu, and a tap outside closes it and does nothing else', async () => {
  const { url } = await serveYard();
  const ada = await guest(url, 'Ada', PHONE);
  const [{ x, y }, chest] = [await middleOf(ada, 5, 5), await middleOf(ada, 2, 6)];
  const touch = await ada.page.context().newCDPSession(ada.page);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  await ada.button('Take').waitFor();
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await ada.page.getByLabel('How many').waitFor();

  await ada.page.touchscreen.tap(chest.x, chest.y);
  await ada.button('Take').waitFor({ state: 'hidden' });
  await ada.page.waitForTimeout(400); // Long enough to have walked to either.
  await ada.type('look');
  await ada.hears('Yard (1,4)');
});

test('a component that is added while a player watches appears in the inspector', async () => {
  const game = gameFolder({ 'zones/test.wrj': yard() });
  const { url } = await serving(`${tickwright} serve --guests --watch --store memory`, game.folder);
  const ada = await guest(url, 'Ada');
  const coins = await middleOf(ada, 5, 5);
  await ada.page.mouse.click(coins.x, coins.y, { button: 'right' });
  await ada.button('Inspect').click();
  await ada.page.getByRole('cell', { name: 'TEST:COINS' }).waitFor();
  const glow = ada.page.getByRole('table', { name: 'Glow' });
  expect(await glow.count()).toBe(0);

  game.write(
    'schemas/components/glow.yaml',
    'name: Glow\nseenBy: everyone\nfields:\n  radius: { type: u8, default: 2 }\n',
  );
  game.write('zones/test.wrj', yard('Glow: RADIUS→5\n'));

  await glow.getByRole('row', { name: 'radius 5 u8' }).waitFor();
});

test('a notice shows while the server restarts, and play then goes on', async () => {
  const game = gameFolder({ 'zones/test.wrj': yard() });
  const store = `${game.folder}/world.db`;
  const server = await serveFolder(game, { store });
  const ada = await (await open(server.url)).enter('Register', 'Ada', PASSWORD);

  await server.stop();
  await ada.page.getByText('Reconnecting…').waitFor();
  await serveFolder(game, { store, port: server.port });
  await ada.page.getByText('Reconnecting…').waitFor({ state: 'detached' });
  await ada.type('get coins');
  await ada.button('some coins ×10').waitFor();

  // The browser itself reports each try that found nobody listening.
  expect(ada.errors.splice(0).filter((error) => !error.startsWith('WebSocket connection to'))).toEqual([]);
});

test('a player hops from the world list, and a reload of the page stays in the new world', async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const north = await serveYard({ store: postgres.url, world: 'north' });
  await serveYard({ store: postgres.url, world: 'south' });
  const ada = await (await open(north.url)).enter('Register', 'Ada', PASSWORD);
  await ada.type('get coins');
  await ada.button('some coins ×10').waitFor();

  await ada.show('Worlds');
  await ada.button('Hop to south').click();
  await ada.button('Hop to north').waitFor();
  await ada.page.reload();
  await ada.button('some coins ×10').waitFor();
  await ada.show('Worlds');
  await ada.button('Hop to north').waitFor();
});
