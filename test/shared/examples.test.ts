import { expect, test } from 'vitest';
import { examplesOf } from '../support/examples.js';
import { catalog, freezing, tableWith } from '../support/table.js';

test.each(catalog.slashActions)('/$name has an example of its own', ({ name, examples }) => {
  expect(examples.length).toBeGreaterThan(0);
  for (const example of examples) expect(`${example} `).toMatch(new RegExp(`^/${name} `));
});

test.each(examplesOf(catalog))('the example $line runs and leads in bold', async ({ line, setUp, prepare }) => {
  const table = freezing(await tableWith());
  await prepare(table);
  await table.run(...setUp);
  expect((await table.run(line)).text).toMatch(/^\*\*[^*]/);
});
