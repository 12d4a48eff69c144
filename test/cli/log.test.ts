import fs, { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTick } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { createLog } from '../../src/cli/log.js';

const TOKEN = 'abc.def.ghi';

async function written(write) {
  const folder = mkdtempSync(join(tmpdir(), 'astrogator-'));
  const descriptor = openSync(join(folder, 'log'), 'w');
  await write(createLog('info', descriptor, [TOKEN]));
  closeSync(descriptor);
  const text = readFileSync(join(folder, 'log'), 'utf8');
  rmSync(folder, { recursive: true });
  return text;
}

test('the token is blanked in messages, fields and errors', async () => {
  const text = await written((log) => log.error({ header: `Bot ${TOKEN}`, err: new Error(TOKEN) }, `bad ${TOKEN}`));
  expect(text).not.toContain(TOKEN);
  expect(JSON.parse(text)).toMatchObject({ msg: 'bad [secret]', header: 'Bot [secret]', err: { message: '[secret]' } });
});

test('an error keeps its code and its cause, but not the request that it carries', async () => {
  const cause = Object.assign(new Error('Unknown interaction'), { code: 10062, requestBody: { content: 'Kestrel' } });
  const text = await written((log) => log.warn({ err: new Error('failed', { cause }) }, 'lost'));
  expect(JSON.parse(text).err.cause).toMatchObject({ message: 'Unknown interaction', code: 10062 });
  expect(text).not.toContain('Kestrel');
});

test('a thrown value that is not an error is logged by its type alone', async () => {
  expect(JSON.parse(await written((log) => log.error({ err: 'Kestrel' }, 'lost'))).err).toEqual({ type: 'string' });
});

test('lines that cannot be written are kept up to a limit, and the rest are counted', async () => {
  const text = await written(async (log) => {
    const write = vi.spyOn(fs, 'writeSync').mockImplementation(() => {
      throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
    });
    // Ten of these fit in 1 MiB.
    for (let line = 0; line < 15; line++) log.info({ line }, 'x'.repeat(100_000));
    write.mockRestore();
    log.info({ line: 15 }, 'x'.repeat(100_000));
    await nextTick();
    log.info('written');
  });
  const entries = text.trim().split('\n').map(JSON.parse);
  expect(entries.slice(0, 10).map(({ line }) => line)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(entries.slice(10)).toMatchObject([{ msg: 'log lines were lost', lines: 6 }, { msg: 'written' }]);
});
