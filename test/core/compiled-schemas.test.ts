import { expect, test } from 'vitest';
import { z } from 'zod';
import { addShips } from '../../src/rules/core/roster.js';
import { NEW_GAME, settingsSchema, statsSchema } from '../../src/rules/core/schema.js';
import { SETTING_NAMES, SETTINGS } from '../../src/rules/core/settings.js';

const ODD_VALUES = [undefined, null, true, -1, 0, 1, 0.5, 1000, 1e21, Number.NaN, '', '1', [], {}];

/** The value with each of its parts in turn replaced, left out or added to. */
function* spoilt(value) {
  yield* ODD_VALUES;
  if (typeof value !== 'object') return;
  const rebuilt = (entries) => (Array.isArray(value) ? entries.map(([, part]) => part) : Object.fromEntries(entries));
  const entries = Object.entries(value);
  yield rebuilt([...entries, ['extra', 1]]);
  yield rebuilt([...entries, ['__proto__', {}]]);
  for (const [index, [key, part]] of entries.entries()) {
    yield rebuilt(entries.toSpliced(index, 1));
    for (const other of spoilt(part)) yield rebuilt(entries.with(index, [key, other]));
  }
}

function statsCase(name) {
  const [{ stats, kind }] = addShips(NEW_GAME, { name: 'Kestrel', class: name }, { roll: () => 1 }, () => '1').game
    .ships;
  return [`a ${name}'s stats`, statsSchema(kind), stats];
}

const defaults = Object.fromEntries(SETTING_NAMES.map((name) => [name, SETTINGS[name].default]));

test.each([...['cruiser', 'fighter', 'sub'].map(statsCase), ['the settings', settingsSchema, defaults]])(
  "the compiled schema of %s takes and refuses just what zod's ordinary parser does",
  (_, compiled, sound) => {
    const ordinary = z.strictObject(compiled.shape);
    expect(compiled.parse(sound)).toStrictEqual(sound);
    for (const value of spoilt(sound))
      expect(compiled.safeParse(value).data).toStrictEqual(ordinary.safeParse(value).data);
  },
);
