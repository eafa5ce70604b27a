import { expect, test } from 'vitest';
import { useChromium } from './support/browser.ts';
import { copyOfGame, serving, tickwright } from './support/game-folder.ts';

const open = useChromium();

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Things are pressed in the Nearby list, where they keep still. */
async function adventurer(url, name, device) {
  const tab = await (await open(url, device)).enter('Register', name, 'down the crypt stairs');
  const { page } = tab;
  const press = (target) => (device.hasTouch ? target.tap() : target.click());
  await press(page.getByRole('tab', { name: 'Nearby' }));
  return {
    name,
    page,
    press,
    choose: (label, within = page) => press(within.getByRole('button', { name: label }).first()),
    hears: (text) => page.locator('.log', { hasText: text }).waitFor({ state: 'attached' }),
  };
}

async function expectWorldUncovered({ page }) {
  const panels = await page.locator('.standing-panels').boundingBox();
  const world = await page.locator('canvas').boundingBox();
  expect(panels.x >= world.x + world.width || panels.y + panels.height <= world.y).toBe(true);
}

async function buyFrom(seller, buyer) {
  await buyer.page.getByRole('textbox', { name: 'Goods or seller' }).fill(seller.name);
  await buyer.choose('Find');
  await buyer.page.getByRole('row', { name: buyer.name }).waitFor({ state: 'detached' });
  await buyer.choose('Buy', buyer.page.getByRole('row', { name: seller.name }));
  await buyer.hears('You buy a healing potion');
  await seller.hears('You have sold a healing potion');
  await buyer.choose('Close window');
}

test('one player with a mouse and one on a phone trade, write, and go down to the crypt as a party', async () => {
  const { url } = await serving(
    `${tickwright} serve --store memory --tick 50ms`,
    copyOfGame('examples/dungeon'),
  );
  const [ada, bram] = await Promise.all([adventurer(url, 'Ada', {}), adventurer(url, 'Bram', PHONE)]);
  const both = (act) => Promise.all([act(ada, bram), act(bram, ada)]);

  await both(async (me, other) => {
    await me.choose(/^a postbox/);
    await me.page.getByRole('combobox', { name: 'To' }).selectOption(other.name);
    await me.page.getByRole('textbox', { name: 'Letter' }).fill('For the crypt.');
    await me.choose('Send a short sword');
    await me.hears(`You receive a short sword from ${other.name}.`);
    await me.page.getByRole('cell', { name: 'For the crypt.' }).waitFor();
    await me.choose('Close window');

    await me.choose(/^the auction table/);
    await me.choose('Sell a healing potion');
    await me.hears('is a healing potion, for 10 coins.');
  });
  await buyFrom(ada, bram);
  await buyFrom(bram, ada);

  // The invitation must show although another panel has the room.
  await bram.press(bram.page.locator('summary', { hasText: 'Skills' }));
  await ada.choose('Actions for Bram');
  await ada.choose('Invite');
  await bram.choose('Accept');
  await ada.hears('Bram joins the party.');
  await bram.press(bram.page.locator('summary', { hasText: 'Skills' }));

  await both(async (me) => {
    await me.choose(/^The crypt$/);
    await me.choose('Actions for a crypt rat');
  });
  await both(async (me) => {
    await expectWorldUncovered(me);
    await me.choose('Firebolt');
    await me.hears('Your firebolt burns the crypt rat');
    await me.choose('Leaderboard');
    await me.page.getByRole('cell', { name: me.name }).waitFor();
  });
}, 180_000);
