import { readFileSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../../src/client/index.ts';
import { useChromium } from './support/browser.ts';
import { copyOfGame, run, serving, tickwright } from './support/game-folder.ts';

const open = useChromium();

const MARKUP = '<img src=x onerror=alert(1)><b>mine</b>';
const soon = (read) => expect.poll(read, { timeout: 10_000 });

/** A recorded server, and its console in a browser. */
async function jewellers() {
  const folder = copyOfGame('test/system/jewellers');
  const server = await serving(`exec ${tickwright} serve --tick 50ms --record day.rec`, folder);
  const address = JSON.parse(run(`${tickwright} admin console --json`, folder)).url;
  const tab = await open(address, { viewport: { width: 1400, height: 900 } });
  const { page } = tab;
  const card = (name) => page.getByRole('region', { name, exact: true });
  const follow = (within, name) => within.getByRole('link', { name, exact: true }).first().click();
  return {
    tab,
    page,
    card,
    follow,
    editZone(before, after) {
      const file = `${folder}/zones/town.wrj`;
      writeFileSync(file, readFileSync(file, 'utf8').replace(before, after));
    },
    async join(name) {
      const me = await connect(server.url.replace('http', 'ws'), {
        name,
        password: 'correct horse',
        register: true,
      });
      onTestFinished(() => me.close());
      return me;
    },
    /** Presses a button that opens a dialog, fills in that dialog, and goes ahead. */
    async answer(opener, fields = {}) {
      await tab.button(opener).click();
      const dialog = page.getByRole('dialog');
      for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label).fill(value);
      await dialog.getByRole('button').last().click();
      await dialog.waitFor({ state: 'detached' });
    },
    /** The browser logs each refusal as an error. */
    forgiveRefusals() {
      tab.errors.splice(0, Infinity, ...tab.errors.filter((error) => !error.includes('status of 422')));
    },
    async replay() {
      await page.goto('about:blank');
      await server.stop('SIGTERM');
      return JSON.parse(run(`${tickwright} replay day.rec --json`, folder));
    },
  };
}

const named = (things, name) => things.find((thing) => thing.name === name);

test('a designer edits a hidden field, then spawns, moves and junks a thing, and the recording replays', async () => {
  const { tab, page, card, follow, join, answer, forgiveRefusals, replay } = await jewellers();
  const ada = await join('Ada');
  await follow(page, 'World');

  // The idol is in the middle of the map.
  const map = page.getByRole('application');
  await card('Things here').getByText('a jade idol').waitFor();
  await vi.waitFor(async () => {
    await map.click();
    await card('Thing').getByRole('heading', { name: 'a jade idol' }).waitFor({ timeout: 1000 });
  }, 10_000);
  await card('Thing').getByText('town.wrj:15').waitFor();
  expect(named(ada.things(), 'a jade idol').components.Curse).toBeUndefined();

  // What is being typed stays while the field beside it changes.
  const [strength, age] = [page.getByLabel('Curse.strength'), page.getByLabel('Curse.age')];
  expect(await strength.inputValue()).toBe('3');
  await strength.fill('21');
  const ageBefore = Number(await age.inputValue());
  await soon(async () => Number(await age.inputValue())).toBeGreaterThan(ageBefore + 10);
  expect(await strength.inputValue()).toBe('21');

  await strength.press('Enter');
  await card('Components').getByRole('alert').getByText('20').waitFor();
  await strength.fill('17');
  await strength.press('Enter');
  await soon(async () => (await ada.command('divine')).lines).toEqual(['Strength 17.']);

  await page.getByLabel('Curse.kind').selectOption('dire');
  await page.getByRole('button', { name: 'Save' }).click();
  await tab.button('Save').waitFor({ state: 'hidden' });
  await tab.button('Add to Curse.victims').click();
  await page.getByRole('textbox', { name: 'Curse.victims.1' }).fill('Ada');
  await page.keyboard.press('Enter');
  await tab.button('Save').waitFor({ state: 'hidden' });
  await page.reload();
  expect(await page.getByLabel('Curse.kind').inputValue()).toBe('dire');
  expect(await page.getByRole('textbox', { name: 'Curse.victims.1' }).inputValue()).toBe('Ada');

  // A tile is picked with the keyboard as well as the mouse.
  await page.getByLabel('Record to spawn').fill('TOWN:RING');
  await tab.button('Spawn').click();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await card('Thing').getByRole('heading', { name: 'a gold ring' }).waitFor();
  await soon(() => named(ada.things(), 'a gold ring')).toBeDefined();
  await tab.button('Move on map').click();
  await map.click();
  await soon(() => named(ada.things(), 'a gold ring')).toMatchObject({ x: 4, y: 4 });

  await answer('Move to…', { Into: 'TOWN:SHOP' });
  await card('Location').getByRole('heading', { name: 'The shop' }).waitFor();
  await answer('Junk…');
  await card('Thing').getByText('not here').waitFor();
  await card('History').getByText('admin junk').waitFor();

  expect(await replay()).toMatchObject({ matches: true, complete: true });
  forgiveRefusals();
}, 120_000);

test('a moderator follows a ring through the floor and a trade to an offline player, and the recording replays', async () => {
  const { tab, page, card, follow, join, answer, replay } = await jewellers();
  const [ada, bram, cleo] = [await join('Ada'), await join('Bram'), await join('Cleo')];
  const expectNoMarkup = async () =>
    expect(await page.locator('body img, body b:text("mine")').count()).toBe(0);
  await follow(page, 'Players');
  await follow(card('Players'), 'Ada');
  await answer('Give…', { Record: 'TOWN:RING' });
  await soon(() => ada.inventory()).toHaveLength(1);

  const [ring] = ada.inventory();
  expect((await ada.request('engrave', { words: MARKUP }, ring)).ok).toBe(true);
  await card('Pack').getByRole('link', { name: MARKUP }).waitFor();
  await ada.drop(ring);
  await soon(() => named(bram.things(), MARKUP)).toBeDefined();
  await bram.get(ring.id);
  await Promise.all([bram.command('trade Cleo'), cleo.command('trade Bram')]);
  await bram.offer(ring.id);
  for (const kind of ['trade-offer', 'trade-confirm']) {
    await soon(() => [bram.modal, cleo.modal]).toMatchObject([{ kind }, { kind, theirs: [{ id: ring.id }] }]);
    await Promise.all([bram.accept(), cleo.accept()]);
  }
  await soon(() => cleo.inventory()).toMatchObject([{ id: ring.id }]);
  await cleo.logout();

  // Ada says that her ring has gone. Her history names it, and its own says where it went.
  await follow(card('History'), MARKUP);
  await card('Thing').getByText('Cleo, who is not in this world').waitFor();
  await soon(() => card('History').locator('.way').allInnerTexts()).toEqual([
    'from Bram to Cleo',
    'from the floor of TOWN:SQUARE at 2, 2 to Bram',
    'from Ada to the floor of TOWN:SQUARE at 2, 2',
    'from nowhere to Ada',
  ]);
  await expectNoMarkup();
  await follow(card('History'), 'Cleo');
  await card('Player').getByText('offline').waitFor();

  await answer(`Take ${MARKUP}`);
  await card('Pack').getByText('They carry nothing.').waitFor();
  await answer('Ban…', { Reason: MARKUP });
  await card('Player').getByText(MARKUP).waitFor();
  await expectNoMarkup();
  await tab.button('Offline').click();
  await soon(() => card('Players').getByRole('link').allInnerTexts()).toEqual(['Cleo']);

  await tab.button('Online').click();
  await follow(card('Players'), 'Bram');
  await card('Player').getByRole('heading', { name: 'Bram' }).waitFor();
  await answer('Add a role…', { Role: 'suspect' });
  await tab.button('Remove the role suspect').waitFor();
  await answer('Mute…');
  expect((await bram.say('It was a gift.')).ok).toBe(false);
  await answer('Kick…');
  await soon(() => bram.status).toBe('closed');

  await follow(page, 'World');
  await tab.button('Tables').click();
  await follow(page, 'Motto');
  await follow(card('Table Motto'), MARKUP);
  expect(await page.getByLabel('Motto.words').inputValue()).toBe(MARKUP);
  await expectNoMarkup();

  expect(await replay()).toMatchObject({ matches: true, complete: true });
}, 120_000);

test('a designer is offered to force a reload only where that would work', async () => {
  const { tab, page, card, follow, join, editZone, forgiveRefusals } = await jewellers();
  const ada = await join('Ada');
  await follow(page, 'Content');
  page.on('dialog', (dialog) => dialog.accept());
  const reloadSays = async (words) => {
    await tab.button('Reload the files').click();
    await card('Last reload').getByText(words).first().waitFor();
  };

  editZone('STRENGTH→3', 'STRENGTH→--force');
  await reloadSays('--force');
  expect(await tab.button('Force it').isVisible()).toBe(false);

  editZone('STRENGTH→--force', 'STRENGTH→3');
  editZone('IDOL→4,4', 'IDOL→4,4 RING→3,3 RNIG→1,1');
  await reloadSays('RNIG');
  await tab.button('Force it').click();
  await soon(() => named(ada.things(), 'a gold ring')).toBeDefined();
  await tab.button('Force it').waitFor({ state: 'hidden' });
  forgiveRefusals();
});
