import { expect, test } from 'vitest';
import { runIn } from './run-in.ts';

test('types are written from the schemas alone, and a stale file is noticed', () => {
  const files = {
    'schemas/components/glow.yaml': 'name: Glow\nfields:\n  radius: { type: u8 }',
    'game.ts': 'not yet',
  };
  const { stdout } = runIn(files, 'generate', '--out', '-');
  expect(stdout).toMatch(/declare module 'tickwright'.*readonly Glow: Component<.*radius: 'u8'/s);
  expect(
    runIn({ ...files, 'generated.d.ts': stdout.replace('u8', 'u16') }, 'generate', '--check'),
  ).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('out of date'),
  });
});
