// A server that can rewrite history: a proxy on the loopback, which signs all receipts and records with keys of its
// own and publishes those. Its hashes follow docs/record.md, and share no code with the client.

import { createHash, generateKeyPairSync, sign } from 'node:crypto';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { json } from 'node:stream/consumers';

const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const hex = (text) => Buffer.from(text, 'hex');
const sorted = (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1))) : value);
const labelled = (label, ...parts) => parts.reduce((hash, part) => hash.update(part), createHash('sha256').update(`${label}\0`)).digest('hex');

export function newKey() {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const { crv, kty, x } = publicKey.export({ format: 'jwk' });
  const kid = createHash('sha256').update(JSON.stringify({ crv, kty, x })).digest('base64url');
  function receipt(game, { seq, hash }) {
    const signed = `${encode({ alg: 'EdDSA', kid, typ: 'parvis-receipt+jwt' })}.${encode({ game, seq, hash })}`;
    return `${signed}.${sign(null, Buffer.from(signed), privateKey).toString('base64url')}`;
  }
  return { jwk: { kty, crv, kid, x }, receipt };
}

export const signed = (record, key) => ({ ...record, key: key.jwk, signature: key.receipt(record.game, record.entries.at(-1)) });

/** A copy of a record with an edit, and with the commitment, numbers and hashes that then fit. */
export function rewritten(original, edit) {
  const record = structuredClone(original);
  edit(record);
  record.entries[0].action.commitment = labelled('parvis/commitment', hex(record.secret));
  record.entropy = record.entries.flatMap(({ action }) => action.entropy ?? []);
  let hash = '0'.repeat(64);
  record.entries = record.entries.map(({ at, actor, action }, seq) => {
    const salt = labelled('parvis/salt', hex(record.secret), hex(seq.toString(16).padStart(8, '0')));
    hash = labelled('parvis/entry', hex(hash), hex(salt), JSON.stringify({ seq, at, actor, action }, sorted));
    return { seq, at, actor, action, hash };
  });
  return record;
}

/**
 * It tells the truth until a test changes its fields: `record` is served as it is, and the game is shown to end as that
 * does; `refusal` is the answer in its place; `showing` edits each game before its receipt is signed.
 */
export async function dishonestServer(honest) {
  const key = newKey();
  const liar = { key, published: [key.jwk], record: null, refusal: null, showing: null };

  function retell(path, body) {
    if (path.endsWith('/jwks.json')) return { keys: liar.published.map((jwk) => ({ ...jwk, purpose: 'records' })) };
    if (path.endsWith('/record')) return liar.record ?? signed(body, liar.key);
    if (!body?.commitment) return body;
    const last = liar.record?.entries?.at(-1);
    if (last && body.status !== 'running') Object.assign(body, { seq: last.seq, hash: last.hash, commitment: liar.record.entries[0].action.commitment });
    liar.showing?.(body);
    return { ...body, receipt: body.receipt && liar.key.receipt(body.id, body) };
  }

  const proxy = createServer((asked, answer) => {
    const [path] = asked.url.split('?');
    if (liar.refusal && path.endsWith('/record')) return answer.writeHead(liar.refusal.status, { 'content-type': 'application/problem+json' }).end(JSON.stringify(liar.refusal));
    const passed = request(honest.url + asked.url, { method: asked.method, headers: { ...asked.headers, 'accept-encoding': 'identity' } });
    passed.on('error', () => answer.destroy()).on('response', (reply) => {
      const isApi = /^\/(v1|\.well-known)\//.test(path) && reply.headers['content-type'] === 'application/json';
      if (!isApi) return reply.pipe(answer.writeHead(reply.statusCode, reply.headers));
      json(reply).then((body) => answer.writeHead(reply.statusCode, { 'content-type': 'application/json' }).end(JSON.stringify(retell(path, body))), () => answer.destroy());
    });
    answer.on('close', () => passed.destroy());
    asked.pipe(passed);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  return Object.assign(liar, { url: `http://127.0.0.1:${proxy.address().port}`, stop: () => proxy.close().closeAllConnections() });
}
