// `node profiling/flame-picture.js profile/walk-2k/flamegraph.html flame.png`: a flame graph as a picture.
import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { aCount, script } from './options.js';

const command = script('node profiling/flame-picture.js', 'Saves a flame graph as a PNG.')
  .argument('<html>')
  .argument('<png>')
  .option('--browser <name>', "Chromium's name on the PATH, or its path", 'chromium')
  .option('--height <pixels>', 'enough for the deepest stack', aCount, 520)
  .parse();
const [html, path] = command.args;
const { browser: name, height } = command.opts();

const browser = await chromium.launch({
  executablePath: execFileSync('which', [name], { encoding: 'utf8' }).trim(),
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking'],
});
try {
  const page = await browser.newPage({ viewport: { width: 1400, height }, reducedMotion: 'reduce' });
  await page.goto(pathToFileURL(html).href);
  await page.waitForSelector('canvas');
  // 0x animates the graph into place.
  await page.waitForTimeout(1000);
  await page.screenshot({ path });
} finally {
  await browser.close();
}
