import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { stripMarkdown } from '../../src/wording/shared/strip-markdown.js';
import { tableWith } from '../support/table.js';

// Only text is checked here, and hundreds of pictures would take most of the time.
vi.mock('../../src/pictures/draw.js', () => ({ drawPicture: async () => Buffer.alloc(0) }));

const PIECES = [
  '@everyone',
  '@here',
  '<@1>',
  '<@&1>',
  '<#1>',
  '<t:1>',
  '__proto__',
  '**',
  '*',
  '_',
  '~~',
  '||',
  '`',
  '```',
  '\\',
  '[a](b)',
  'https://a.b',
  'discord.gg/a',
  '\n',
  '\n# ',
  '> ',
  '-# ',
  '%7C',
  '$&',
];

/** Set between two letters that our own words never use, so that each copy in a reply can be found. */
const hostile = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 3 })
  .map((pieces) => `Ж${pieces.join('')}Ю`)
  .filter((text) => text.length <= 30);

const LIVE = /[*_~|`[\]<\n\\]|@(everyone|here)|:\/\/|\.gg\//;

function expectOnlyText(markdown, typed) {
  const [outside, ...blocks] = markdown.split(/^```$/m);
  for (const inside of blocks) expect(inside).not.toMatch(/``|@(everyone|here|&?\d)/);
  const copies = outside.match(/Ж.*?Ю/gs) ?? [];
  for (const copy of copies) {
    expect(copy.replace(/\\[^\p{L}\p{N}\s]/gu, '')).not.toMatch(LIVE);
    // Stats lose their backticks and bold, and a bar separates them, so that a pasted block works.
    const forms = [typed, typed.replace(/`|\*\*/g, ' ').replaceAll('|', ';')].map((form) => form.replace(/\s+/g, ' '));
    expect(forms).toContain(stripMarkdown(copy));
  }
  return copies.length;
}

function tour(text) {
  const [a, b, f, g, s] = [...'abfgs'].map((letter) => text + letter);
  return [
    ['breakdown', { ship: a }],
    ['ship add', { name: b, side: text, stats: 'security=20', owner: 'red' }],
    ['ship add', { name: b }],
    ['ship add', { name: text, count: '2', side: text }],
    ['ship add', { name: f, class: 'fighter', stats: 'energy=red' }],
    ['ship add', { name: g, class: 'fighter', stats: 'armour=yes' }],
    ['ship add', { name: s, class: 'sub' }],
    ['ship add', { name: 'Kestrel', class: text }],
    ['ship set', { ship: a, stats: 'security=90' }],
    ['ship set', { ship: a, stats: `era=${text}` }],
    ['ship assign', { ship: a, side: text }],
    ['breakdown', { ship: f }],
    ['breakdown', { ship: b, rolled: '6' }],
    ['board', { attacker: a, defender: b, preview: 'yes' }],
    ['board', { attacker: a, defender: b }],
    ['attack', { attacker: f, target: g, rolled: '6,6' }],
    ['attack', { attacker: f, target: g, preview: 'yes' }],
    ['pilot', { ship: s, rolled: '1,2' }],
    ['turn remind', { in: '2', text }],
    ['turn remind', { in: '1', text }],
    ['ship counter', { ship: s, name: text, value: '2/3' }],
    ['ship note', { ship: s, text }],
    ['roll', { expression: `d6 # ${text}` }],
    ['turn show', {}],
    ['ship list', {}],
    ['ship stats', { ship: a }],
    ['ship damage', { ship: g, points: '1' }],
    ['sub move', { ship: s, thrust: '4' }],
    ['ship assign', { ship: f, side: text }],
    ['ship assign', { ship: g, side: `${text}2` }],
    ['fighter setup', { intruder: text, drift: text, rolled: '1,1,1,6' }],
    ['fighter move', { ship: f }],
    ['fighter score', {}],
    ['turn next', { rolled: '1,1,1,1,6' }],
    ['fighter collide', { ship: g, terrain: 'small', rolled: '6,1' }],
    ['ship damage', { ship: g, points: '9' }],
    ['ship damage', { ship: a, points: '500' }],
    ['ship repair', { ship: a }],
    ['ship rename', { ship: a, name: `${text}z` }],
    ['ship remove', { ship: b }],
    ['ship show', { ship: s }],
    ['fleet save', { name: text }],
    ['fleet list', {}],
    ['fleet list', { name: text }],
    ['fleet remove', { name: text }],
    ['undo', {}],
    ['table rule', { name: text }],
    ['table gm', { add: text }],
    ['help', { topic: text }],
  ];
}

test('a hostile name or side stays text in every reply and journal line', () =>
  fc.assert(
    fc.asyncProperty(hostile, async (text) => {
      const table = await tableWith();
      const answers = [];
      for (const [name, options] of tour(text)) {
        answers.push(await table.send({ kind: 'command', name, options }));
        const [first] = answers.at(-1).labels;
        if (first && !name.startsWith('turn')) answers.push(await table.press(answers.at(-1), first));
        if (answers.at(-1).form) answers.push(await table.submit(answers.at(-1), { stats: text }));
      }
      const texts = [
        ...answers.flatMap(({ text, fields = [] }) => [text, ...fields.map(({ value }) => value)]),
        ...(await table.journal()).map(({ line }) => line),
      ];
      expect(texts.filter((each) => expectOnlyText(each, text) > 0).length).toBeGreaterThan(50);
      expect(table.logged).toEqual([]);
    }),
    { seed: 3, numRuns: 50, examples: PIECES.map((piece) => [`Ж${piece}Ю`]) },
  ));
