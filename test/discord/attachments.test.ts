import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { download, isDiscordFile } from '../../src/discord/attachments.js';
import { shut } from '../support/discord/server.js';

test.each([
  ['https://cdn.discordapp.com/attachments/1/2/a.csv?ex=1', true],
  ['https://MEDIA.discordapp.net:443/a', true],
  ['http://proxy.test:8080/a', true],
  ['http://proxy.test:8081/a', false],
  ['http://cdn.discordapp.com/a', false],
  ['https://cdn.discordapp.com:8443/a', false],
  ['https://cdn.discordapp.com.other.test/a', false],
  ['https://cdn.discordapp.com@other.test/a', false],
  ['https://user@cdn.discordapp.com/a', false],
  ['blob:https://cdn.discordapp.com/a', false],
  ['a.csv', false],
])('whether %s may be fetched is %s', (url, allowed) => {
  expect(isDiscordFile(url, 'http://proxy.test:8080/api')).toBe(allowed);
});

const asked = [];
const ANSWERS = {
  '/five': (response) => response.end('12345'),
  '/endless': (response) => response.write('123456'),
  '/stalled': (response) => response.write('1'),
  '/moved': (response) => response.writeHead(302, { location: '/five' }).end(),
  '/gone': (response) => response.writeHead(404).end(),
  '/dropped': (response) => response.destroy(),
};
const server = createServer(({ url }, response) => {
  asked.push(url);
  ANSWERS[url](response);
});
await once(server.listen(0, '127.0.0.1'), 'listening');
afterAll(() => shut(server));
const origin = `http://127.0.0.1:${server.address().port}`;

function get(path, { size = 1, api = `${origin}/api`, signal } = {}) {
  asked.length = 0;
  return download({ url: origin + path, size }, 5, api, signal);
}

test('a file of just the limit is downloaded', async () => {
  expect(`${await get('/five', { size: 5 })}`).toBe('12345');
});

test.each([
  ['/endless', /over the limit/],
  ['/moved', /status 302/],
  ['/gone', /status 404/],
  ['/dropped', /connection failed/],
])('%s is refused after one request', async (path, message) => {
  await expect(get(path)).rejects.toThrow(message);
  expect(asked).toEqual([path]);
});

test('a download that stalls is given up', async () => {
  await expect(get('/stalled', { signal: AbortSignal.timeout(50) })).rejects.toThrow(/too long/);
});

test('a file that is declared too large, or is elsewhere, is not asked for', async () => {
  await expect(get('/five', { size: 6 })).rejects.toThrow(/over the limit/);
  expect(asked).toEqual([]);
  await expect(get('/five', { api: '' })).rejects.toThrow(/not on Discord's/);
  expect(asked).toEqual([]);
});
