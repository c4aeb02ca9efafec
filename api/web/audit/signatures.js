// Receipts, which are compact JWS, and their Ed25519 signatures.

import { utf8 } from './hashes.js';

/** @param {string} text in base64url */
const decode = (text) => Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));

/**
 * What a receipt claims, unchecked; null if it is no receipt.
 * @param {string} receipt
 * @returns {{kid: string, game: string, seq: number, hash: string} | null}
 */
export function readReceipt(receipt) {
  try {
    const [{ alg, kid, typ }, { game, seq, hash }] = receipt.split('.', 2).map((part) => JSON.parse(new TextDecoder().decode(decode(part))));
    return alg === 'EdDSA' && typ === 'parvis-receipt+jwt' && Number.isInteger(seq) ? { kid, game, seq, hash } : null;
  } catch {
    return null;
  }
}

/** @param {string} x a public key, as a JWK has it */
const importKey = (x) => crypto.subtle.importKey('raw', decode(x), 'Ed25519', false, ['verify']);

/** The first test key of RFC 8032. It is no key of the server's, so the server cannot make this fail. */
const SAMPLE_KEY = '11qYAYKxCrfVS_7TyWQHOg7hcvPapiMlrwIaaPcHURo';

/** Browsers had WebCrypto for years before they had Ed25519 in it. */
export const hasEd25519 = () => importKey(SAMPLE_KEY).then(() => true, () => false);

/**
 * @param {string} receipt
 * @param {{x: string} | undefined} key
 */
export async function isSignedWith(receipt, key) {
  try {
    const end = receipt.lastIndexOf('.');
    return Boolean(key && (await crypto.subtle.verify('Ed25519', await importKey(key.x), decode(receipt.slice(end + 1)), utf8(receipt.slice(0, end)))));
  } catch {
    // The key or the signature is malformed.
    return false;
  }
}
