import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tableWith } from '../support/table.js';

test.each(['equipment', 'movement'])('docs/rules/xon-%s.md shows what the bot says', async (name) => {
  const blocks = readFileSync(`docs/rules/xon-${name}.md`, 'utf8').match(/(?<=```text\r?\n)[^`]*/g);
  const gm = await tableWith();
  for (const exchange of blocks.join('').split(/^> /m).slice(1)) {
    const [line, ...shown] = exchange.trim().split(/\r?\n/);
    expect((await gm.run(line)).plain.split('\n').slice(0, shown.length)).toEqual(shown);
  }
});
