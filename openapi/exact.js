// The OpenAPI document leaves room for what later releases add. Run as a program, this prints it without
// that room, for holding a server to its own release.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/**
 * Reads a document, and puts back the keywords that each `x-exact` lists. Null stands for none.
 * @type {(path: string | URL) => any}
 */
export const readExact = (path) =>
  JSON.parse(readFileSync(path, 'utf8'), (_, schema) => {
    for (const [keyword, value] of schema?.['x-exact'] ?? []) {
      if (value === null) delete schema[keyword];
      else schema[keyword] = value;
    }
    delete schema?.['x-exact'];
    return schema;
  });

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log(JSON.stringify(readExact(new URL('openapi.json', import.meta.url))));
}
