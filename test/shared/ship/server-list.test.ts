import { expect, test } from 'vitest';
import { tableWith } from '../../support/table.js';

const LIST = { kind: 'line', line: '/ship list server:true' };

async function server() {
  const gm = await tableWith('/ship add Kestrel side:Blue', '/ship add Raptor stats:destroyed=yes');
  const ann = gm.as('ann');
  await ann.at('north').run('/ship add Tern');
  await ann.at('south').run('/ship add Heron');
  await ann.at('far', 'another').run('/ship add Abroad');
  await gm.as('bo').at('secret').run('/ship add Hidden');
  return { gm, ann };
}

test('a GM sees in private the tables that they run in this server, and no others', async () => {
  const { gm, ann } = await server();
  const list = await ann.send(LIST);
  expect(list.audience).toBe('private');
  expect(list.text).toContain('2 tables** · 2 ships\n<#north> · 1 ship\n- Tern\n<#south> · 1 ship\n- Heron\n-#');
  expect((await gm.as('cy').send(LIST)).plain).toContain('You run no table');
});

test('Manage Channels in one channel shows no other, but an administrator sees all', async () => {
  const { gm } = await server();
  const { plain } = await gm.send({ ...LIST, manages: [] });
  expect(plain).toMatch(/You run 1 table.*\n.*\n- Blue: Kestrel\n- Raptor \(destroyed\)/);
  expect((await gm.send(LIST)).plain).toContain('You run 4 tables');
});

test('every ship of a full table is on some page', async () => {
  const gm = await tableWith('/ship add name:A very long name for a ship count:250');
  let page = await gm.send(LIST);
  let seen = page.plain;
  while (page.labels.includes('Next')) {
    expect(page.text.length).toBeLessThan(2000);
    page = await gm.press(page, 'Next');
    seen += page.plain;
  }
  expect(new Set(seen.match(/for a ship \d+/g)).size).toBe(250);
});
