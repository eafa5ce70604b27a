import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from 'tickwright/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Camera } from '../../src/web/view/camera.ts';
import { useChromium } from './support/browser.ts';
import { copyOfGame, serving, tickwright } from './support/game-folder.ts';

const open = useChromium();

// The camera is asked where a tile is on the screen.
vi.stubGlobal('devicePixelRatio', 1);

/** The farm, with crops that ripen and fish that bite at once. */
function quickFarm() {
  const folder = copyOfGame('examples/farm');
  const file = join(folder, 'zones/farm.wrj');
  const zone = readFileSync(file, 'utf8');
  writeFileSync(
    file,
    zone.replaceAll('DUE→20s', 'DUE→100ms').replace('FISH→PERCH', 'FISH→PERCH CASTTIME→100ms'),
  );
  return serving(`${tickwright} serve --guests --store memory --tick 20ms`, folder);
}

const PATIENCE = { timeout: 10_000 };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

async function farmer(device) {
  const { url } = await quickFarm();
  const watcher = await connect(url, { guest: true, name: 'Bram', reconnectMs: 0 });
  onTestFinished(() => void watcher.close());
  await watcher.walk(10, 12);
  const { page } = await (await open(url, device)).enter('Guest', 'Ada');
  const canvas = page.locator('canvas');
  const press = (target, options = {}) => (device.hasTouch ? target.tap(options) : target.click(options));
  const find = (name) => vi.waitUntil(() => watcher.things().find((thing) => thing.name === name), PATIENCE);

  /** Where a tile is on the canvas, if it is well within it. */
  async function onScreen(tile) {
    const [{ x, y }, size] = [await find('Ada'), await canvas.boundingBox()];
    const camera = new Camera({ width: Math.round(size.width), height: Math.round(size.height) });
    camera.follow({ x: x * 16 + 8, y: y * 16 + 8 }, { bounds: { x: 0, y: 0, ...watcher.place } });
    const at = camera.toScreen({ x: tile.x * 16 + 8, y: tile.y * 16 + 8 });
    return at.x > 0 && at.x < size.width && at.y > 0 && at.y < size.height ? at : undefined;
  }

  async function pressTile(tile) {
    // Her last step must have been drawn, or the camera is still moving.
    await page.waitForTimeout(150);
    await press(canvas, { position: await onScreen(tile) });
  }

  return {
    choose: (name) => press(page.getByRole('button', { name }).filter({ visible: true }).last()),
    show: (name) => press(page.getByRole('tab', { name })),
    hears: (text) => page.locator('.log', { hasText: text }).waitFor({ state: 'attached' }),

    /** Presses a thing in the world, walking along the path until it is in view. */
    async presses(name) {
      const thing = await find(name);
      while (!(await onScreen(thing))) {
        const { x } = await find('Ada');
        const next = { x: x + 3 * Math.sign(thing.x - x), y: 7 };
        await pressTile(next);
        await expect.poll(() => find('Ada'), PATIENCE).toMatchObject(next);
      }
      await pressTile(thing);
    },
  };
}

async function bakeSupper(device) {
  const ada = await farmer(device);
  await ada.presses('Aunt Tansy');
  await ada.choose("I'll bake you one.");
  await ada.choose('Right.');

  await ada.presses('some seeds');
  await ada.hears(/You get .*seeds/);
  await ada.show('Pack');
  await ada.choose('Actions for some seeds');
  await ada.choose('Use on…');
  await ada.presses('a bare plot');
  await ada.hears('You sow');
  await ada.presses('some ripe wheat');
  await ada.hears('You reap');

  await ada.presses('some worms');
  await ada.hears(/You get .*worms/);
  await ada.presses('some ripples');
  await ada.choose('More bait');
  await ada.choose('More bait');
  await ada.choose(/^Cast$/);
  await ada.hears('You land a fish!');

  for (const [workplace, made] of [
    ['the millstone', 'a bag of flour'],
    ['the oven', 'a fish pie'],
  ]) {
    await ada.presses(workplace);
    await ada.choose('Make');
    await ada.hears(`You make ${made}`);
    await ada.choose('Close window');
  }

  await ada.presses('Aunt Tansy');
  await ada.choose('Here it is.');
  await ada.hears('Best pie');
}

// Side by side, since most of the time goes on waiting for new buttons to take a press.
test('the farm is played through with the mouse alone, and with a finger on a phone', async () => {
  await Promise.all([{}, PHONE].map(bakeSupper));
}, 180_000);
