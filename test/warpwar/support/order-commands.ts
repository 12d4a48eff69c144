import { expect } from 'vitest';
import { refusalOf } from '../../support/table.js';
import { tableWithCampaign } from './campaign.js';
import { campaignWith } from './state.js';

/** Red, at a table with `campaignWith(changes)`. */
export async function redWith(changes = {}) {
  const table = await tableWithCampaign(campaignWith(changes));
  const red = table.as('red');
  const plans = async () => (await table.campaign()).empires[0].plans;
  return {
    ...red,
    record: table.record,
    plans,
    steps: async (number) => (await plans()).courses.find(({ ship }) => ship === number)?.steps,
    async refuses(request, words) {
      const answer = await refusalOf(red, request);
      expect(answer.plain).toContain(words);
      return answer;
    },
    /** The labels offered for the last of `options`. */
    async offers(name, options) {
      const focused = Object.keys(options).at(-1);
      return (await red.dispatcher.suggest({ ...red.origin, name, options, focused })).map(({ label }) => label);
    },
  };
}

/** A chart for red with these stars beside its home. */
export function knowing(hexes, more = {}) {
  return { red: { stars: [303, ...hexes].map((hex) => ({ hex, seen: 0, owned: hex === 303 })), ...more } };
}
