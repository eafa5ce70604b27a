// Needs flatbuffers-compiler, python3-flatbuffers and python3-websockets.
import { cpSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { pathOf } from '../protocol/conformance/visit.ts';
import { emptyFolder, run, serving, tickwright } from './support/game-folder.ts';

const python = 'timeout 60 /usr/bin/python3';

function builtClient() {
  const folder = emptyFolder();
  cpSync('examples/python-client', folder, { recursive: true });
  run(`flatc --python "${resolve('schemas/protocol.fbs')}"`, folder);
  return folder;
}

test('the Python client agrees with the conformance stream', () => {
  expect(run(`${python} conformance.py "${pathOf('stream.jsonl')}"`, builtClient())).toMatch(
    /^\d+ messages conform/,
  );
});

test('the Python client registers, walks, takes and verifies checksums in the demo, and keeps what it took', async () => {
  const { url } = await serving(`exec ${tickwright} serve --store memory --tick 20ms`, emptyFolder());
  const folder = builtClient();
  const visit = (flags) =>
    run(`${python} main.py ${url.replace('http', 'ws')}/play ${flags}`, folder, {
      TICKWRIGHT_PASSWORD: 'a dead parrot',
    });

  const first = visit('--register');
  expect(first).toMatch(/^\* walk to \d+,\d+: ok$/m);
  expect(first).toContain('* logout: ok');
  expect(Number(/(\d+) checksums verified/.exec(first)![1])).toBeGreaterThan(1);

  const [, prize] = /^\* get (.+): ok$/m.exec(first)!;
  expect(visit('')).toContain(`* carrying ${prize}`);
});
