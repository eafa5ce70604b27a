import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Capture } from '../../server/instruments/capture.ts';
import { writeOutput } from '../output.ts';
import { inert, treeToDraw } from './call-tree.ts';
import { mendPage } from './flame-page.ts';
import { describeRange, describeSummary, SUMMARY_FILE } from './summaries.ts';

/** Prints the time per system, and writes the flame graph, the samples and the summary. */
export async function writeProfile(
  folder: string,
  title: string,
  { profile, summary }: Capture,
  isLive = false,
): Promise<void> {
  console.log(`${describeSummary(summary)}\n`);
  writeOutput(join(folder, SUMMARY_FILE), JSON.stringify(summary, null, 2));
  writeOutput(join(folder, 'profile.cpuprofile'), JSON.stringify(profile));
  const time = `${Number(summary.ms.toPrecision(4))} ms${summary.ticks === 1 ? '' : ' a tick'}`;
  const page = await drawn(
    treeToDraw(profile, isLive),
    inert(`${describeRange(summary)}, ${time}: ${title}`),
  );
  writeOutput(join(folder, 'flamegraph.html'), mendPage(page, { profile, summary }));
}

/** 0x works only from a file to a file. */
async function drawn(tree: object, title: string): Promise<string> {
  const zeroX: (options: object) => Promise<unknown> = createRequire(import.meta.url)('0x');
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
