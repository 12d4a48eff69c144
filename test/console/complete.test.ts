import { expect, test } from 'vitest';
import { complete } from '../../src/console/complete.js';
import { tableWith } from '../support/table.js';

const FLEET = ['/ship add Kestrel', '/ship add Raptor', '/ship add Viper class:fighter count:2'];

test.each([
  ['/brea', ['breakdown '], 'brea'],
  ['/ship ren', ['ship rename '], 'ship ren'],
  ['/pre', ['press '], 'pre'],
  ['/breakdown ', ['Kestrel', 'Raptor'], ''],
  ['/breakdown k', ['Kestrel'], 'k'],
  ['/breakdown ship:r', ['Raptor'], 'r'],
  ['/breakdown Kestrel ', ['cause:', 'modifier:', 'rolled:', 'preview:'], ''],
  ['/breakdown Kestrel h', [], 'h'],
  ['/breakdown Kestrel cause:h', ['het'], 'h'],
  ['/breakdown Kestrel cause: h', ['het'], 'h'],
  ['/breakdown Kestrel preview:', ['yes', 'no'], ''],
  ['/board Kestrel ', ['Raptor'], ''],
  ['/board attacker:Kestrel d', ['defender:'], 'd'],
  ['/warp convert 6 t', ['tos', 'tng'], 't'],
  ['/attack v', ['"Viper 1"', '"Viper 2"'], 'v'],
  ['/attack "Viper ', ['"Viper 1"', '"Viper 2"'], '"Viper '],
  ['/attack "Viper 1" ', ['"Viper 2"'], ''],
  ['/attack attacker:v', ['Viper 1', 'Viper 2'], 'v'],
  ['/ship show ship:Viper ', ['1', '2'], ''],
  ['/ship set Kestrel speed=3 era=m', ['era=m', 'era=movie'], 'era=m'],
  ['/ship set ship:Kestrel stats:speed=3 cloa', ['cloaked=no'], 'cloa'],
  ['/ship add Merlin class:fr', ['frigate', 'freighter'], 'fr'],
  ['/nothing at', [], 'nothing at'],
])('%j completes to %j', async (line, candidates, replaced) => {
  const { dispatcher, origin } = await tableWith(...FLEET);
  expect(await complete(dispatcher, origin, line)).toEqual([candidates, replaced]);
});
