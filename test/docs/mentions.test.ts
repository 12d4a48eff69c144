import { expect, test } from 'vitest';
import { usageOf } from '../../src/command/catalog.js';
import { parseLine } from '../../src/dispatch/parse.js';
import { catalog, tableWith } from '../support/table.js';
import { codeSpansOf, PAGES, partsOf, read } from './markdown.js';

const COMMAND_NAMES = catalog.commands.map(({ name }) => `/${name}`);
const USAGES = catalog.slashActions.map(usageOf);
const { scripts } = JSON.parse(read('package.json'));

/** Why a command quoted in running text would be turned down on any table. It may leave out required options. */
function faultOf(span) {
  if (USAGES.includes(span)) return [];
  try {
    const { name, options } = parseLine(catalog, span);
    const action = catalog.slashAction(name);
    for (const [option, typed] of Object.entries(options)) action.options[option].parse(String(typed), option);
    return [];
  } catch (error) {
    return [`${span}: ${error.message}`];
  }
}

test.each(['/ship ad', '/breakdown Kestrel cause:luck', '/undo steps:2'])('a page could not quote %s', (span) => {
  expect(faultOf(span)).toHaveLength(1);
});

test.each(PAGES)('the commands quoted in %s are real, with their options and values', (page) => {
  const quoted = codeSpansOf(read(page)).filter((span) => COMMAND_NAMES.some((name) => span.startsWith(`${name} `)));
  expect(quoted.flatMap(faultOf)).toEqual([]);
});

test.each(PAGES)('the npm scripts named in %s are real', (page) => {
  const named = read(page).match(/(?<=npm run (?:-\S+ )?)\w[\w:-]*\b/g) ?? [];
  expect(named.filter((name) => !(name in scripts))).toEqual([]);
});

test('the spreadsheet in docs/files.md imports', async () => {
  const { code } = partsOf(read('docs/files.md')).find(({ language }) => language === 'csv');
  const gm = await tableWith();
  await gm.upload('fleet import', code);
  expect(await gm.stats('Kestrel')).toMatchObject({ security: '50', breakdown: '4-6' });
  expect(await gm.stats('Viper')).toMatchObject({ blocks: '4' });
});
