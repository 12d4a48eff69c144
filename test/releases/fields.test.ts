import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FORMAT_VERSION } from '../../src/store/format.js';
import { storedFields } from './fields.js';

const released = new URL(`format-${FORMAT_VERSION}/fields.json`, import.meta.url);

test.skipIf(!existsSync(released))(
  'a released format has not gained or lost a field: raise FORMAT_VERSION for that',
  () => {
    expect(storedFields()).toEqual(JSON.parse(readFileSync(released, 'utf8')));
  },
);
