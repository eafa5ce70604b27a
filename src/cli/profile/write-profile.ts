import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findPackage } from '../../server/find-package.ts';
import type { Capture } from '../../server/instruments/capture.ts';
import { writeOutput } from '../output.ts';
import { inert, namedForZeroX, treeToDraw } from './call-tree.ts';
import { mendPage } from './flame-page.ts';
import { describeRange, describeSummary, SUMMARY_FILE } from './summaries.ts';

const NO_GRAPH = `No flame graph was drawn, as 0x is not installed. Run "npm install --save-dev 0x" in the game's folder, and profile again.
Meanwhile, Chrome's DevTools and speedscope can open profile.cpuprofile.`;

/** Prints the time per system, and writes the samples, the summary and, if 0x is installed, the flame graph. */
export async function writeProfile(
  folder: string,
  title: string,
  { profile, summary }: Capture,
  { isLive = false, gameFolder }: { isLive?: boolean; gameFolder?: string } = {},
): Promise<void> {
  console.log(`${describeSummary(summary)}\n`);
  writeOutput(join(folder, SUMMARY_FILE), JSON.stringify(summary, null, 2));
  writeOutput(join(folder, 'profile.cpuprofile'), JSON.stringify(profile));
  const graphFile = join(folder, 'flamegraph.html');
  const zeroXUrl = await findPackage('0x', gameFolder);
  if (!zeroXUrl) {
    // An earlier profile's graph would pass for this one's.
    rmSync(graphFile, { force: true });
    return console.error(NO_GRAPH);
  }
  const time = `${Number(summary.ms.toPrecision(4))} ms${summary.ticks === 1 ? '' : ' a tick'}`;
  const page = await drawn(
    zeroXUrl,
    namedForZeroX(treeToDraw(profile, isLive)),
    inert(`${describeRange(summary)}, ${time}: ${title}`),
  );
  writeOutput(graphFile, mendPage(page, { profile, summary }));
}

/** 0x works only from a file to a file. */
async function drawn(zeroXUrl: string, tree: object, title: string): Promise<string> {
  const zeroX: (options: object) => Promise<unknown> = (await import(zeroXUrl)).default;
  const workingDir = mkdtempSync(join(tmpdir(), 'tickwright-flame-'));
  try {
    const visualizeCpuProfile = join(workingDir, 'tree.cpuprofile');
    writeFileSync(visualizeCpuProfile, JSON.stringify(tree));
    await zeroX({ visualizeCpuProfile, workingDir, title });
    return readFileSync(join(workingDir, 'flamegraph.html'), 'utf8');
  } finally {
    rmSync(workingDir, { recursive: true });
  }
}
