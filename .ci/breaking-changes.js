// Fails if openapi/openapi.json would break a client of openapi/released.json.
import { readFileSync } from 'node:fs';
import { apiCompare } from 'api-smart-diff';
import { readExact } from '../openapi/exact.js';

/** @type {(name: string) => any} */
const read = (name) => readExact(`openapi/${name}.json`);

/**
 * Operation ids and schema names are what generated clients call their functions and types.
 * @type {(document: any) => string[]}
 */
const names = (document) => [
  ...Object.values(document.paths).flatMap((item) => Object.values(item).map((operation) => operation.operationId)),
  ...Object.keys(document.components.schemas),
];

/** The names of the lists and unions that may grow, because the served document leaves room in them. */
function openLists() {
  /** @type {({ $ref?: string })[]} */
  const references = [];
  const { schemas } = JSON.parse(readFileSync('openapi/openapi.json', 'utf8'), (key, value) => {
    if (key !== 'x-exact') return value;
    const former = Object.fromEntries(value);
    if (!('allOf' in former)) references.push(former, ...(former.oneOf ?? []));
    return former;
  }).components;
  // What a game adds to its commands and events falls into the room that the unions of all games have.
  references.push(...schemas.Command.anyOf, ...schemas.GameEvent.anyOf);
  const unions = Object.keys(schemas).filter((name) => 'allOf' in (schemas[name]['x-exact'] ?? {}));
  return new Set([...unions, ...references.flatMap(({ $ref }) => $ref?.split('/').slice(-1) ?? [])]);
}
const OPEN_LISTS = openLists();

/**
 * A copy without what may change: the items added to open lists, and descriptions beside a `$ref`,
 * which the comparison would take for a schema of their own.
 * @type {(document: any, before: any) => any}
 */
function essentials(document, before) {
  const copy = JSON.parse(JSON.stringify(document, (_, value) => (value?.$ref ? { $ref: value.$ref } : value)));
  /** @type {(item: any) => string} */
  const id = (item) => item.$ref ?? item;
  for (const name of OPEN_LISTS) {
    const [schema, released] = [copy, before].map(({ components }) => components.schemas[name]);
    const list = ['enum', 'oneOf', 'anyOf'].find((keyword) => released?.[keyword]);
    if (list) schema[list] = schema[list].filter((item) => released[list].map(id).includes(id(item)));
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

// The comparison must notice a field that answers have lost, one that requests now need, a lost kind,
// and a new word in a list that is closed.
const spoilt = read('released');
delete spoilt.components.schemas.Tokens.properties.expires_in;
spoilt.components.schemas.NewGame.required.push('title');
spoilt.components.schemas.EntryType.enum.shift();
spoilt.components.schemas.Status.enum.push('adjourned');
const noticed = breakingChanges(read('released'), spoilt).join('\n');
if (!['expires_in', '/v1/games post', 'EntryType', 'status enum'].every((change) => noticed.includes(change))) {
  throw new Error(`The comparison missed a breaking change. It found:\n${noticed}`);
}

const found = breakingChanges(read('released'), read('openapi'));
console.log(found.join('\n') || 'No breaking change.');
process.exitCode = found.length ? 1 : 0;
