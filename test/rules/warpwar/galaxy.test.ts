import { expect, test } from 'vitest';
import { newCampaign } from '../../../src/rules/warpwar/galaxy.js';
import { SEATS } from '../../../src/rules/warpwar/seats.js';
import { campaignSchema } from '../../../src/rules/warpwar/state.js';
import { seeded } from '../../support/dice.js';
import { RULES } from '../../support/warpwar.js';

test('a galaxy fits the stored format', () => {
  const players = SEATS.map((seat) => ({ seat, computer: false }));
  const campaign = newCampaign({ hexes: 4000, homes: 'rim', players, rules: RULES }, seeded(1));
  expect(campaignSchema.parse(campaign)).toEqual(campaign);
});
