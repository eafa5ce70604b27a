// Writes the types of the core's and the standard plugins' schemas, and the JSON Schemas that give editors completion in schema files.
// With --check it writes nothing, and fails if any is out of date.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createJiti } from 'jiti';
import { z } from 'zod';

const root = fileURLToPath(new URL('..', import.meta.url));

// From the sources, because the build needs what this writes.
const jiti = createJiti(import.meta.url);
const { shippedSchemas } = await jiti.import('../src/content/schemas/load-schemas.ts');
const { failureOf } = await jiti.import('../src/problems/format-problem.ts');
const { Problems } = await jiti.import('../src/problems/problems.ts');
const { componentShape, messageShape } = await jiti.import('../src/ecs/schemas/read-shapes.ts');
const { typesFor } = await jiti.import('../src/ecs/schemas/types-for.ts');

function jsonSchemaOf(shape) {
  // Not every editor's patterns know Unicode classes, and the reader checks these anyway.
  const portable = (key, value) => (key === 'pattern' && value.includes('\\p') ? undefined : value);
  return JSON.stringify(z.toJSONSchema(shape, { target: 'draft-7' }), portable, 2);
}

// Each folder of schemas/ is a standard plugin's, but for the core's own two. No plugin's code need load yet.
const plugins = readdirSync(`${root}schemas`, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !['components', 'messages'].includes(entry.name))
  .map(({ name }) => ({ name, schemas: `${root}schemas/${name}` }));
const problems = new Problems();
const core = shippedSchemas([], problems);
const standard = shippedSchemas(plugins, problems);
if (problems.hasErrors) throw failureOf(problems);

const outputs = {
  'src/ecs/generated.ts': typesFor(core),
  'src/plugins/generated.ts': typesFor(standard, core, '../core.ts'),
  'schemas/component.schema.json': jsonSchemaOf(componentShape),
  'schemas/message.schema.json': jsonSchemaOf(messageShape),
};

for (const [path, input] of Object.entries(outputs)) {
  const text = execSync(`npx biome format --stdin-file-path=${path}`, { cwd: root, input, encoding: 'utf8' });
  if (!process.argv.includes('--check')) {
    writeFileSync(root + path, text);
  } else if (readFileSync(root + path, 'utf8') !== text) {
    console.error(`${path} is out of date. Run: node scripts/generate-types.js`);
    process.exitCode = 1;
  }
}
