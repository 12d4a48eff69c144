import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { complete } from '../../src/console/complete.js';
import { ConsoleSession } from '../../src/console/session.js';
import { parseLine } from '../../src/dispatch/parse.js';
import { scratchFolder } from '../support/folder.js';
import { catalog, openHost } from '../support/table.js';

test.each([
  ['home fleet.csv', /Imported 1 ship/],
  ['big.csv', /limit of 2 MB/],
  ['none.csv', /There is no file/],
  ['', /is not a file/],
])('importing the path %j', async (name, message) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'home fleet.csv'), 'name\nKestrel');
  writeFileSync(join(folder, 'big.csv'), Buffer.alloc(2 * 1024 * 1024 + 1));
  const seat = new ConsoleSession(openHost().dispatcher);
  expect((await seat.run(`/fleet import ${join(folder, name)}`)).text).toMatch(message);
});

test.each([String.raw`C:\My Games\a.csv`, String.raw`file:C:\My Games\a.csv`, String.raw`"C:\My Games\a.csv"`])(
  'the drive in %s is not an option',
  (typed) => {
    expect(parseLine(catalog, `/fleet import ${typed}`).options).toEqual({ file: String.raw`C:\My Games\a.csv` });
  },
);

test('Tab completes a path', async () => {
  const path = join(scratchFolder(), 'fleet.csv');
  writeFileSync(path, '');
  const { dispatcher } = openHost();
  const [found] = await complete(
    dispatcher,
    new ConsoleSession(dispatcher).origin,
    `/fleet import file:${path.slice(0, -5)}`,
  );
  expect(found).toEqual([path]);
});
