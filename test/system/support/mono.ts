// Needs mono-mcs, and FlatBuffers' C# runtime, which scripts/fetch-flatbuffers-csharp.sh fetches.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll, onTestFinished } from 'vitest';

/** Another release of the runtime can be tried by naming the folder of its sources. */
const FLATBUFFERS = resolve(process.env.FLATBUFFERS_CSHARP ?? '.cache/flatbuffers-csharp');
const RUNTIME = `-recurse:${resolve('clients/csharp/Runtime')}/*.cs`;
const STRICT = ['-langversion:7.2', '-debug', '-checked', '-warnaserror', '-r:FlatBuffers.dll'];

/** Builds the C# client for a test file, and gives a function that compiles a program against it. */
export function useCsharpClient() {
  let folder: string;
  let programs = 0;

  function mcs(...args: string[]) {
    try {
      execFileSync('mcs', args, { cwd: folder, stdio: 'pipe' });
    } catch (error) {
      throw new Error(`mcs: ${error.stdout ?? error.message}${error.stderr ?? ''}`);
    }
  }

  beforeAll(() => {
    if (!process.env.FLATBUFFERS_CSHARP) execFileSync(resolve('scripts/fetch-flatbuffers-csharp.sh'));
    folder = mkdtempSync(join(tmpdir(), 'tickwright-csharp-'));
    mcs('-t:library', '-out:FlatBuffers.dll', `${FLATBUFFERS}/*.cs`);
    // With -doc, a public member that has no comment is a warning.
    mcs(...STRICT, '-t:library', '-out:Tickwright.Client.dll', '-doc:Tickwright.Client.xml', RUNTIME);
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  /** A program that plays the server's part is compiled with the client's sources, to reach its message writers. */
  return (files: string[], { withInternals = false } = {}) => {
    const program = `program${++programs}.exe`;
    const client = withInternals ? [RUNTIME] : ['-r:Tickwright.Client.dll', `-doc:${program}.xml`];
    mcs(...STRICT, `-out:${program}`, ...client, ...files.map((file) => resolve(file)));
    return join(folder, program);
  };
}

/** Runs a program and gives its lines. When it prints a key of `cues`, that is done, and then it is told to go on. */
export async function mono(program: string, args: string[], cues: Record<string, () => unknown> = {}) {
  const child = spawn('mono', ['--debug', program, ...args], { timeout: 120_000 });
  onTestFinished(() => void child.kill());
  const closed = once(child, 'close');
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));

  const lines: string[] = [];
  for await (const line of createInterface(child.stdout)) {
    lines.push(line);
    if (!Object.hasOwn(cues, line)) continue;
    await cues[line]();
    child.stdin.write('\n');
  }
  const [status] = await closed;
  if (status !== 0)
    throw new Error(`${args.join(' ')} ended with ${status}:\n${lines.join('\n')}\n${errors}`);
  return lines;
}
