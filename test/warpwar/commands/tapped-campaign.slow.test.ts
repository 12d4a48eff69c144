import { expect, test } from 'vitest';
import { newCampaign } from '../../../src/rules/warpwar/galaxy.js';
import { seeded } from '../../support/dice.js';
import { tableWithCampaign } from '../support/campaign.js';
import { pick, plantReports, selectOf } from '../support/reports.js';
import { RULES } from '../support/state.js';

const MOST_TURNS = 30;
const SCOUTS = 3;

/** Red types `/play` once. After that it reads only what is shown, and only taps. */
async function playByTaps(seed) {
  const players = [
    { seat: 'red', computer: false },
    { seat: 'blue', computer: true },
  ];
  const start = newCampaign({ hexes: 400, homes: 'spread', players, rules: { ...RULES, siegeOdds: 4 } }, seeded(seed));
  const gm = await tableWithCampaign(start);
  await plantReports(gm, start);
  const red = gm.as('red');
  const seen = { worlds: 0, attacks: 0, battles: 0, turns: 0 };
  let page = await red.run('/play');
  let scouts = 0;

  async function tap(pending) {
    page = await pending;
    expect(page.refused, page.plain).toBe(false);
  }
  const button = (start) => page.labels.find((label) => label.startsWith(start));
  const offered = (start, label) => selectOf(page, start)?.choices.find((each) => each.label.startsWith(label));

  function nextTap() {
    const urgent = button('Defend');
    if (urgent) return red.press(page, urgent);
    if (scouts < SCOUTS && offered('Spend', 'Build a scout')) {
      scouts++;
      return pick(red, page, 'Spend', 'Build a scout');
    }
    if (Number.parseInt(offered('Spend', 'Build the largest warship')?.label.split(': ')[1], 10) >= 20) {
      return pick(red, page, 'Spend', 'Build the largest warship');
    }
    if (button('Explore')) return red.press(page, button('Explore'));
    const order = ['Attack', 'Claim', 'Explore'].find((label) => offered('Send', label));
    if (order === 'Attack') seen.attacks++;
    return order && pick(red, page, 'Send', order);
  }

  await tap(pick(red, page, 'Every turn', 'Research with 10%'));
  while (seen.turns < MOST_TURNS && !(seen.worlds >= 5 && seen.attacks > 0 && seen.battles >= 3)) {
    for (let next = nextTap(); next; next = nextTap()) await tap(next);
    await tap(red.press(page, 'Ready'));
    if (button('Ready anyway')) await tap(red.press(page, 'Ready anyway'));
    await tap(red.press(page.notices[0], 'My report'));
    seen.turns++;
    const { worlds, verdict } = await gm.campaign();
    seen.worlds = Math.max(seen.worlds, worlds.filter(({ owner }) => owner === 'red').length);
    const { dispatch } = await gm.store.get(`campaign:table:report:${seen.turns}:red`);
    seen.battles += dispatch.battles.filter(({ summary, rounds }) =>
      [summary, ...rounds].join().includes('Blue'),
    ).length;
    if (verdict) break;
  }
  expect(gm.logged).toEqual([]);
  return seen;
}

test.each([1, 2, 3])(
  'a player grows to five worlds and fights the computer with taps alone, in galaxy %i',
  async (seed) => {
    const seen = await playByTaps(seed);
    expect(seen.worlds).toBeGreaterThanOrEqual(5);
    expect(seen.attacks).toBeGreaterThan(0);
    expect(seen.battles).toBeGreaterThanOrEqual(3);
  },
);
