// Fails if openapi/openapi.json would break a client of openapi/released.json.
import { readFileSync } from 'node:fs';
import { apiCompare } from 'api-smart-diff';

/** @type {(name: string) => any} */
const read = (name) => JSON.parse(readFileSync(`openapi/${name}.json`, 'utf8'));

/**
 * Operation ids and schema names are what generated clients call their functions and types.
 * @type {(document: any) => string[]}
 */
const names = (document) => [
  ...Object.values(document.paths).flatMap((item) => Object.values(item).map((operation) => operation.operationId)),
  ...Object.keys(document.components.schemas),
];

/** Lists that grow: the manual tells clients to pass over the kinds that they do not know. */
const OPEN_LISTS = { EventType: 'enum', EntryType: 'enum', ProblemCode: 'enum', Bot: 'enum', Action: 'oneOf' };

/**
 * A copy without what may change: the items added to open lists, and descriptions beside a `$ref`,
 * which the comparison would take for a schema of their own.
 * @type {(document: any, before: any) => any}
 */
function essentials(document, before) {
  const copy = JSON.parse(JSON.stringify(document, (_, value) => (value?.$ref ? { $ref: value.$ref } : value)));
  for (const [name, list] of Object.entries(OPEN_LISTS)) {
    copy.components.schemas[name][list].splice(before.components.schemas[name][list].length);
  }
  return copy;
}

/** @type {(before: any, after: any) => string[]} */
function breakingChanges(before, after) {
  const kept = new Set(names(after));
  // A schema by itself is judged as if clients sent it, so a new field of an answer would count.
  // Additions are judged again at each operation that uses the schema, where the direction is known.
  const changes = apiCompare(essentials(before, before), essentials(after, before)).diffs
    .filter(({ type, action, path }) => type === 'breaking' && !(action === 'add' && path[0] === 'components'));
  return [
    ...names(before).filter((name) => !kept.has(name)).map((name) => `remove ${name}`),
    ...changes.map((diff) => `${diff.action} ${diff.path.join(' ')}`),
  ];
}

// The comparison must notice a field that answers have lost, one that requests now need, and a lost kind.
const spoilt = read('released');
delete spoilt.components.schemas.Tokens.properties.expires_in;
spoilt.components.schemas.NewGame.required.push('title');
spoilt.components.schemas.EntryType.enum.shift();
const noticed = breakingChanges(read('released'), spoilt).join('\n');
if (!noticed.includes('expires_in') || !noticed.includes('/v1/games post') || !noticed.includes('EntryType')) {
  throw new Error(`The comparison missed a breaking change. It found:\n${noticed}`);
}

const found = breakingChanges(read('released'), read('openapi'));
console.log(found.join('\n') || 'No breaking change.');
process.exitCode = found.length ? 1 : 0;
