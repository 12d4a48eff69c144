import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tableWith } from '../support/table.js';

/** Each `> /command` in a page's text blocks, with the lines shown under it. */
function exchanges(page) {
  const blocks = [...readFileSync(page, 'utf8').matchAll(/```text\n(> \/.*?)```/gs)].map(([, block]) => block);
  return blocks.flatMap((block) => block.split(/^> /m).slice(1)).map((exchange) => exchange.trim().split('\n'));
}

test.each(['README.md', 'docs/dice.md', 'docs/gm.md'])(
  'the exchanges in %s are what the bot really says',
  async (page) => {
    const table = await tableWith();
    expect(exchanges(page).length).toBeGreaterThan(0);
    for (const [line, ...shown] of exchanges(page)) {
      const { plain } = await table.run(line);
      expect(plain.split('\n').slice(0, shown.length)).toEqual(shown);
    }
  },
);
