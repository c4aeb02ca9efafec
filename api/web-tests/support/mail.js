// The mail that the shared server has written to its data directory.

import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { eventually, PASSWORD } from './server.js';
import { server } from './shared.js';

async function mailsTo(address) {
  const directory = join(server.dataDir, 'mail');
  const names = await readdir(directory).catch(() => []);
  const mails = await Promise.all(names.filter((name) => name.endsWith('.eml')).map((name) => readFile(join(directory, name), 'utf8')));
  // Undoes as much of quoted-printable as a link or a plain sentence needs.
  return mails.map((mail) => mail.replaceAll('=\r\n', '').replaceAll('=3D', '=')).filter((mail) => mail.includes(address));
}

/** The first link that matches, in a mail to this address. */
export function mailedLink(address, pattern) {
  return eventually(`${address} gets a link like ${pattern}`, async () =>
    (await mailsTo(address)).flatMap((mail) => mail.match(/http:[^\s"<>]+/g) ?? []).find((link) => pattern.test(link)));
}

/** Gives a user a verified address. The result waits until so many of their mails match, and returns those. */
export async function mailbox(user) {
  const email = `${user.id}@example.org`;
  await user.put('/v1/me/email', { email, password: PASSWORD });
  const [, token] = (await mailedLink(email, /verify-email/)).match(/token=([^&]+)/);
  await user.post('/v1/auth/verify-email', { token });
  return (pattern, times = 1) => eventually(`${user.name} gets ${times} mail like ${pattern}`, async () => {
    const found = (await mailsTo(email)).filter((mail) => pattern.test(mail));
    return found.length >= times && found;
  });
}
