// `npm run bench`: each engine on each workload, in a fresh process.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import { workloads } from './ours/index.js';
import { printTable } from './table.js';
import { walkingWorkloads } from './workloads.js';

const here = fileURLToPath(new URL('.', import.meta.url));

const options = new Command('npm run bench --')
  .description('Times the whole tick, without sockets or the disk.')
  .addOption(new Option('--workload <name>', 'just this one').choices(Object.keys(workloads)))
  .option('--peers', 'also run Colyseus and rsbuf on the walking workloads')
  .option('--json', 'print the rows as JSON')
  .exitOverride((error) => process.exit(error.exitCode === 0 ? 0 : 2))
  .parse()
  .opts();

/** A peer prints nothing for a workload that is over its cap. */
function rowsFrom(script, workload) {
  if (process.stderr.isTTY) process.stderr.write(`${workload}: ${script}\n`);
  const output = execFileSync(process.execPath, [script, workload], {
    cwd: here,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return output.trim() === '' ? [] : [JSON.parse(output)];
}

if (options.peers && !existsSync(`${here}node_modules`)) {
  execFileSync('npm', ['ci', '--no-audit', '--no-fund'], {
    cwd: here,
    stdio: ['ignore', process.stderr, 'inherit'],
  });
}

const rows = (options.workload ? [options.workload] : Object.keys(workloads)).flatMap((workload) => {
  const peers = options.peers && workload in walkingWorkloads ? ['peers/colyseus.js', 'peers/rsbuf.js'] : [];
  return ['ours/run.js', ...peers].flatMap((script) => rowsFrom(script, workload));
});

if (options.json) console.log(JSON.stringify(rows, null, 2));
else printTable(rows);
