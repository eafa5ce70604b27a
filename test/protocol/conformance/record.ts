// Writes stream.jsonl again:  npm run conformance
import { writeFileSync } from 'node:fs';
import { ServerBody } from '../../../src/protocol/generated/wire.ts';
import { follower, opened, pathOf, visit } from './visit.ts';

const follow = follower();
const lines = visit().map(({ note, message }) =>
  JSON.stringify({
    note,
    kind: ServerBody[opened(message).bodyType()],
    message: Buffer.from(message).toString('base64'),
    expect: follow(message),
  }),
);
writeFileSync(pathOf('stream.jsonl'), `${lines.join('\n')}\n`);
