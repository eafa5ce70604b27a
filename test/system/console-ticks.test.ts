import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { YARD } from '../server/rig.ts';
import { enter, eventually, zoneOf } from '../server/sockets.ts';
import { useChromium } from './support/browser.ts';
import { servedGame } from './support/gateways.ts';

const open = useChromium();
const SIZE = { viewport: { width: 1280, height: 1000 } };
const MARKUP = '<img src=x onerror=alert(1)>';

const GAME = `
import { defineGame, type World, type WorldEvent, withSpan } from 'tickwright';
import { pick } from './src/pick.ts';
function drawLottery(world: World, { text }: WorldEvent): void {
  if (text?.startsWith('lottery')) withSpan(world, text, pick);
}
export default defineGame({ hooks: { events: { say: drawLottery } } });
`;
const picking = (name) => `
function ${name}(): number {
  let sum = 0;
  for (const until = Date.now() + 700; Date.now() < until; ) sum++;
  return sum;
}
export const pick = (): number => ${name}();
`;
const LOTTERY = { 'game.ts': GAME, 'src/pick.ts': picking('countTickets') };

async function addressOf({ run }) {
  return (await run('admin', 'console')).out.trim();
}

const slowRows = (page) => page.getByRole('row', { name: /hooks\.events\.say/ });
const frame = (page, name) => page.locator(`.flame g[name="${name}"] rect`);
const widthOf = async (locator) => (await locator.boundingBox()).width;

test('a slow tick from before the console opened leads to its handler and its frame', async () => {
  const game = await servedGame(LOTTERY);
  const ada = await enter(game.world.url, { name: 'Ada' });
  await game.run('admin', 'reload');
  await ada.command(`say lottery ${MARKUP}`);
  // The graph is of the code that ran, and not of what is on the disk now.
  game.write('src/pick.ts', 'export const pick = ;');

  const { page, errors } = await open(await addressOf(game), SIZE);
  page.setDefaultTimeout(60_000);
  const tick = await slowRows(page).getByRole('button').innerText();
  expect(page.url()).not.toContain('key=');
  await page.getByRole('region', { name: 'Players' }).getByText('1 in the world').waitFor();

  await page.getByRole('button', { name: 'Pause' }).click();
  const chart = (await page.locator('.timeline .u-over').boundingBox())!;
  for (let x = chart.width - 1; x > 0; x -= 4) {
    await page.mouse.move(chart.x + x, chart.y + 20);
    if (await page.locator('.legend').getByText(`Tick ${tick}`, { exact: true }).count()) break;
  }
  await page.mouse.down();
  await page.mouse.up();

  const detail = page.getByRole('region', { name: `Tick ${tick}` });
  await detail.getByRole('link', { name: /^Ada #\d+$/ }).waitFor();
  await detail.getByText(`lottery ${MARKUP}`).waitFor();
  const hot = frame(page, 'countTickets');
  await eventually(async () => expect(await widthOf(hot)).toBeGreaterThan(400));
  expect(await hot.getAttribute('fill')).not.toBe(await frame(page, 'tick').getAttribute('fill'));
  await hot.hover();
  await detail.locator('.details', { hasText: 'countTickets · src/pick.ts:2' }).waitFor();
  await hot.click();
  await detail.locator('g.fade[name="drawLottery"]').waitFor();
  await detail.getByRole('searchbox').fill('PICK.ts');
  await detail.getByText(/^Found: /).waitFor();
  await detail.getByRole('searchbox').fill('((');
  await detail.getByText('No frame matches.').waitFor();

  game.write('src/pick.ts', picking('shuffleTickets'));
  expect((await game.run('admin', 'restart')).status).toBe(0);
  await slowRows(page).getByRole('button').click();
  await page.getByText("ran before the game's code was replaced").waitFor();
  expect(errors.splice(0)).toEqual([expect.stringContaining('422')]);

  await ada.command('say lottery');
  await page.goto(page.url().split('#')[0]);
  await slowRows(page)
    .getByRole('button')
    .filter({ hasNotText: new RegExp(`^${tick}$`) })
    .click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('button', { name: 'Try again' }).click();
  await frame(page, 'shuffleTickets').waitFor();
});

test('a slow tick that the flight recorder has dropped is replayed from its dump', async () => {
  const game = await servedGame(
    { ...LOTTERY, 'tickwright.yaml': 'limits: { recorderMs: 1000 }' },
    '--slow-tick',
    '650ms',
  );
  await (await enter(game.world.url, { name: 'Ada' })).command('say lottery');
  const { page } = await open(await addressOf(game), SIZE);
  const button = slowRows(page).getByRole('button');
  const tick = Number(await button.innerText());
  expect(game.world.log).toContain(`main-slow-${tick}.rec`);
  await page.waitForResponse(
    async (answer) => answer.url().includes('timeline') && (await answer.json()).firstRecorded > tick,
  );
  await button.click();
  await frame(page, 'countTickets').waitFor({ timeout: 60_000 });
});

/** Another port that leads to this one, as `ssh -L` makes. */
async function tunnelTo(port) {
  const tunnel = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    near.on('error', () => far.destroy()).pipe(far);
    far.on('error', () => near.destroy()).pipe(near);
  });
  await once(tunnel.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void tunnel.close());
  return tunnel.address().port;
}

test('through a tunnel, a designer sorts records, reloads, and sees what changed and what is wrong', async () => {
  const zone = (damage) =>
    zoneOf(
      `${YARD}%%\nRef: AXE\nName: an axe\nDamage: ${damage}\n%%\nRef: PIN\nName: ${MARKUP}\nDamage: 9\n`,
    );
  const game = await servedGame({ 'zones/test.wrj': zone(10) });
  const address = new URL(await addressOf(game));
  address.host = `localhost:${await tunnelTo(+address.port)}`;
  const { page, errors } = await open(`${address}#/content`, SIZE);
  const records = page.getByRole('region', { name: 'Records' });
  const shows = (region, ...rows) =>
    eventually(async () => expect(await region.locator('tbody tr').allInnerTexts()).toEqual(rows));

  await records.getByRole('combobox').selectOption('Damage');
  await records.getByRole('searchbox').fill('test:');
  await records.getByRole('button', { name: 'fixed' }).click();
  const pin = `TEST:PIN\t${MARKUP}\t9\t0\tzones/test.wrj:21`;
  await shows(records, 'TEST:AXE\tan axe\t10\t0\tzones/test.wrj:17', pin);

  const reload = page.getByRole('region', { name: 'Last reload' });
  game.write('zones/test.wrj', zone(4));
  await reload.getByRole('button', { name: 'Reload' }).click();
  await reload.getByRole('row', { name: 'TEST:AXE Damage.fixed 10 4' }).waitFor();
  await shows(records, pin, 'TEST:AXE\tan axe\t4\t0\tzones/test.wrj:17');

  game.write('zones/test.wrj', zone('much'));
  await reload.getByRole('button', { name: 'Reload' }).click();
  await reload.getByRole('row', { name: /error zones\/test\.wrj:19 .*"much"/ }).waitFor();
  expect(errors.splice(0)).toEqual([expect.stringContaining('422')]);
});

test('a hidden tab asks the server for nothing, and catches up when it is shown', async () => {
  const { page } = await open(await addressOf(await servedGame({})), SIZE);
  await page.getByText('main: running').waitFor();
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await setHidden(true);
  await expect(page.waitForRequest(/api/, { timeout: 1500 })).rejects.toThrow('Timeout');
  await Promise.all([page.waitForRequest(/timeline\?after=/), setHidden(false)]);
});
