// The graph and the save are recursive unions, far easier to read as types, so their schemas are made from the types.
import { writeFileSync } from 'node:fs';
import { createGenerator } from 'ts-json-schema-generator';

for (const [name, type] of Object.entries({ graph: 'Graph', save: 'StoredSave' })) {
  const schema = createGenerator({
    path: `schema/${name}.ts`,
    tsconfig: 'tsconfig.json',
    skipTypeCheck: true,
  }).createSchema(type);
  writeFileSync(`schema/${name}.schema.json`, `${JSON.stringify(schema, null, 2)}\n`);
}
