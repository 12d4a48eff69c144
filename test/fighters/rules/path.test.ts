import { expect, test } from 'vitest';
import { formatPath, parsePath } from '../../../src/rules/fighters/path.js';

test.each([
  ['1 R 1', '1 R 1'],
  ['1r1', '1 R 1'],
  [' 1,  r;1 1', '1 R 2'],
  ['left, then ahead 2', 'L 2'],
  ['sl sr', 'SL SR'],
  ['side sweep left', 'SL'],
  ['flip', 'FLIP'],
  ['flip90 1', 'FLIP 90° 1'],
  ['FLIP 0', 'FLIP 0°'],
  ['flip 360', 'FLIP 0°'],
  ['FLIP 2', 'FLIP 2'],
  ['flip to 1 1 1', 'FLIP 1° 2'],
  ['flip 22.5°', 'FLIP 22.5°'],
  ['stay', 'END'],
  ['2 end', '2 END'],
])('%s is read as %s, which reads back the same', (typed, path) => {
  expect(formatPath(parsePath(typed))).toBe(path);
  expect(parsePath(path)).toEqual(parsePath(typed));
});

test.each(['', ',', 'B', '-1', '1.5', 'flip -90', 'flip-90', 'flip 400', 'end 1', '99999999999'])(
  '“%s” is refused',
  (typed) => {
    expect(() => parsePath(typed)).toThrow(/path|heading|end of a move/);
  },
);
