import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { publicNames } from './names.js';

const released = JSON.parse(readFileSync(new URL('names.json', import.meta.url), 'utf8'));
const now = publicNames();

function parseOption(text) {
  const [word, type, ...choices] = text.split(' ');
  return { name: word.replace(/[[\]]/g, ''), optional: word.startsWith('['), type, choices };
}

test.each(['typed', 'settings', 'classes', 'stats'])('no released name has gone from: %s', (list) => {
  expect(now[list]).toEqual(expect.arrayContaining(released[list]));
});

test.each(Object.entries(released.actions))('%s takes what it was released with, in the same order', (name, texts) => {
  expect(Object.keys(now.actions)).toContain(name);
  const options = now.actions[name].map(parseOption);
  for (const [place, was] of texts.map(parseOption).entries()) {
    expect(options[place]).toMatchObject({
      name: was.name,
      type: was.type,
      choices: expect.arrayContaining(was.choices),
      ...(was.optional && { optional: true }),
    });
  }
  expect(options.slice(texts.length).filter(({ optional }) => !optional)).toEqual([]);
});
