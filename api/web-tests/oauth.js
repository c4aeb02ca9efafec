// Other people's programs: an app that logs in with a stock OAuth library, and a bot that takes invitations.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import * as oauth from 'oauth4webapi';
import { enter, fits, inspect, press, scenario, sees, server } from './support/shared.js';

const plain = { [oauth.allowInsecureRequests]: true };
const issuer = new URL(server.url);
const metadata = await oauth.processDiscoveryResponse(issuer, await oauth.discoveryRequest(issuer, { algorithm: 'oauth2', ...plain }));
const whoIs = (token) => fetch(`${server.url}/v1/me`, { headers: { authorization: `Bearer ${token}` } });

scenario('an app gets a token by code and PKCE, and the user sees and revokes its grant', async (visit) => {
  const app = createServer((_, response) => response.end('Welcome back')).listen(0, '127.0.0.1').unref();
  await once(app, 'listening');
  const origin = `http://127.0.0.1:${app.address().port}`;
  const [client, redirect_uri, verifier, state] = [{ client_id: '<b>Rose Window</b>' }, `${origin}/back?from=app`, oauth.generateRandomCodeVerifier(), 'a b&c=d'];
  const request = { ...client, redirect_uri, state, response_type: 'code', scope: 'play', code_challenge_method: 'S256', code_challenge: await oauth.calculatePKCECodeChallenge(verifier) };
  const address = (changes) => `${metadata.authorization_endpoint}?${new URLSearchParams({ ...request, ...changes })}`;
  const back = async (verb) => {
    await page.getByRole('button', { name: verb }).click();
    await page.waitForURL(`${origin}/**`);
    return oauth.validateAuthResponse(metadata, client, new URL(page.url()), state);
  };
  await server.user('Ameline');
  const page = await visit(address());
  await enter(page, 'Log in', 'Ameline');
  for (const words of ['calls itself “<b>Rose Window</b>”', origin, 'hidden cards', 'Move, chat, resign']) await sees(page, words);
  assert.equal(await page.getByText('set up webhooks').count(), 0);
  await inspect(page, 'consent');
  await fits(page, 'consent');
  await assert.rejects(back('Refuse'), { error: 'access_denied' });

  await page.goto(address({ code_challenge_method: 'plain' }));
  await sees(page, 'PKCE is required');

  await page.goto(address());
  const answer = await oauth.authorizationCodeGrantRequest(metadata, client, oauth.None(), await back('Allow'), redirect_uri, verifier, plain);
  const { access_token, scope } = await oauth.processAuthorizationCodeResponse(metadata, client, answer);
  assert.deepEqual([(await (await whoIs(access_token)).json()).name, scope], ['Ameline', 'play']);

  await page.goto('/settings?tab=account');
  await sees(page, origin);
  await press(page, 'Revoke');
  await press(page, 'Revoke');
  await sees(page, 'There are none.');
  assert.equal((await whoIs(access_token)).status, 401);
  app.close();
}, /status of 400 .*authorization/);

scenario('a terminal gets a token by a typed code, and gives it up', async (visit) => {
  const client = { client_id: 'Gargoyle bot' };
  const asked = await oauth.deviceAuthorizationRequest(metadata, client, oauth.None(), { scope: 'play manage' }, plain);
  const { device_code, user_code, verification_uri } = await oauth.processDeviceAuthorizationResponse(metadata, client, asked);
  const poll = async () => oauth.processDeviceCodeResponse(metadata, client, await oauth.deviceCodeGrantRequest(metadata, client, oauth.None(), device_code, plain));
  await assert.rejects(poll(), { error: 'authorization_pending' });

  const page = await visit(verification_uri, await server.user('Catherinette'));
  await page.getByLabel('The code that it shows').fill('AAAA');
  await press(page, 'Go on');
  await sees(page, 'No device is waiting');
  await page.getByLabel('The code that it shows').fill(` ${user_code.toLowerCase().replace('-', ' ')}`);
  await press(page, 'Go on');
  await sees(page, 'never with a code that somebody has sent you');
  await press(page, 'Allow');
  await sees(page, 'go back to the program');
  const { access_token } = await poll();
  assert.equal((await whoIs(access_token)).status, 200);
  await oauth.processRevocationResponse(await oauth.revocationRequest(metadata, client, oauth.None(), access_token, plain));
  assert.equal((await whoIs(access_token)).status, 401);
}, /status of 404 .*devices/);

scenario('the programs that take invitations are listed beside their ratings', async (visit) => {
  const program = await server.user('Windlass', undefined, { bot: true });
  await program.put('/v1/me/listing', { rulesets: ['orleans'] });
  const page = await visit('/leaderboard?pool=bots');
  assert.match(await page.locator('.card', { hasText: 'Programs that take invitations' }).innerText(), /Windlass[^]*Orléans/);
});
