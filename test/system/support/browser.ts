import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';

const FLAGS = ['--disable-gpu', '--disable-quic', '--disable-background-networking'];

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error('These tests need chromium on the PATH.');
  return found;
}

/** The browser client in one tab, worked as a player would. */
class Tab {
  /** Console errors and exceptions. A test fails if any are left at its end. */
  readonly errors: string[] = [];

  constructor(readonly page: Page) {
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    page.on('pageerror', (error) => this.errors.push(String(error.stack)));
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async submitLogin(way: 'Guest' | 'Log in' | 'Register', name: string, password = '') {
    await this.page.getByRole('radiogroup').getByText(way).click();
    await this.page.getByLabel('Name', { exact: true }).fill(name);
    if (password) await this.page.getByLabel('Password').fill(password);
    await this.page.keyboard.press('Enter');
  }

  async enter(way: 'Guest' | 'Log in' | 'Register', name: string, password = '') {
    await this.submitLogin(way, name, password);
    await this.page.getByLabel('Command line').waitFor();
    return this;
  }

  async type(line: string) {
    await this.page.getByLabel('Command line').fill(line);
    await this.page.keyboard.press('Enter');
  }

  async show(tab: string) {
    await this.page.getByRole('tab', { name: tab }).click();
    return this.page.getByRole('tabpanel');
  }

  hears(text: string | RegExp) {
    return this.page.getByRole('log').getByText(text).last().waitFor();
  }

  arrivesIn(name: string) {
    return this.page.getByRole('heading', { level: 1, name }).waitFor();
  }

  /** The colour and the place on the page of points in a map `tilesAcross` wide that fits on the canvas. */
  probe(tilesAcross: number, points: [x: number, y: number][]) {
    return this.page.locator('canvas').evaluate(
      (canvas: HTMLCanvasElement, { tilesAcross, points }) => {
        const { data, width } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        const pixels = new Uint32Array(data.buffer);
        const isMap = (pixel) => pixel !== pixels[0];
        const [first, last] = [pixels.findIndex(isMap), pixels.findLastIndex(isMap)];
        const side = ((last % width) - (first % width) + 1) / tilesAcross;
        const box = canvas.getBoundingClientRect();
        return points.map(([across, down]) => {
          const x = Math.floor((first % width) + across * side);
          const y = Math.floor(Math.floor(first / width) + down * side);
          const colour = [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
          return { colour, x: box.x + x / devicePixelRatio, y: box.y + y / devicePixelRatio };
        });
      },
      { tilesAcross, points },
    );
  }
}

/** Starts Chromium for a test file, and gives a function that opens a tab with storage of its own. */
export function useChromium() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
  });
  afterAll(() => browser?.close());

  // This runs before any `onTestFinished`, so no tab outlives a server and logs its tries to reconnect.
  const tabs: Tab[] = [];
  afterEach(async () => {
    const opened = tabs.splice(0);
    await Promise.all(opened.map((tab) => tab.page.context().close()));
    expect(opened.flatMap((tab) => tab.errors)).toEqual([]);
  });

  return async (url: string, options: BrowserContextOptions = {}) => {
    const context = await browser.newContext({ viewport: { width: 1120, height: 720 }, ...options });
    const tab = new Tab(await context.newPage());
    tabs.push(tab);
    await tab.page.goto(url);
    return tab;
  };
}
