import { expect, test } from 'vitest';
import { catalog, tableWith } from '../support/table.js';

const EXAMPLE_TABLE = [
  '/ship add name:Kestrel',
  '/ship add name:Raptor class:destroyer stats:security=50',
  '/ship add name:Viper class:fighter',
  '/ship add name:Wasp class:fighter',
  '/ship add name:Orca class:agile-sub',
  '/fleet save name:Home Guard',
  '/turn next',
  '/undo',
];

test.each(catalog.slashActions)('/$name has an example of its own', ({ name, examples }) => {
  expect(examples.length).toBeGreaterThan(0);
  for (const example of examples) expect(`${example} `).toMatch(new RegExp(`^/${name} `));
});

test.each(catalog.slashActions.flatMap(({ examples }) => examples))(
  'the example %s runs and leads in bold',
  async (example) => {
    const table = await tableWith(...EXAMPLE_TABLE);
    expect((await table.run(example)).text).toMatch(/^\*\*[^*]/);
  },
);
