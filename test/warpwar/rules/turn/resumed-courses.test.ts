import { expect, test } from 'vitest';
import { handOver } from '../../../../src/rules/warpwar/battle/fight.js';
import { campaignWith, ship } from '../../support/state.js';
import { course, play, playRound } from '../../support/turn.js';

/** Red's two ships are bound for 0510, and meet Blue's at 0507. */
function contact(theirs, plans = {}) {
  const steps = [506, 507, 508, 509, 510];
  const ships = [ship('red', 1, 505, 'PD5 B3'), ship('red', 2, 505, 'PD5 B1'), ship('blue', 1, 507, theirs)];
  const red = { courses: [course(1, steps), course(2, steps)], ...plans };
  return play(campaignWith({ rules: { battles: 'live' }, ships, plans: { red } })).campaign;
}

const fire = (tag, target, power) => ({ tag, tactic: 'attack', beams: [{ beam: 0, power, target }] });
const wait = (tag) => ({ tag, tactic: 'attack' });
const retreat = (tag) => ({ tag, tactic: 'retreat' });

test('ships that win a battle unhurt go on next turn', () => {
  const turn = playRound(contact('PD1 B1'), 507, {
    red: [fire('red-1', 'blue-1', 3), wait('red-2')],
    blue: [wait('blue-1')],
  });
  expect(turn.news('red', 'moved')[0]).toMatchObject({ to: 507, halt: 'contact', left: 3, dropped: 0 });
  expect(play(turn.campaign).campaign.ships.map(({ hex }) => hex)).toEqual([510, 510]);
});

test('a hit on one ship ends the courses, and the exploring, of all that were there', () => {
  const hit = playRound(contact('PD1 B1', { explorers: [1] }), 507, {
    red: [fire('red-1', 'blue-1', 3), wait('red-2')],
    blue: [fire('blue-1', 'red-2', 1)],
  });
  const turn = play(handOver(hit.campaign, ['red', 'blue']));
  expect(turn.news('red', 'moved')[0]).toMatchObject({ to: 507, left: 0, dropped: 3 });
  expect(turn.empire('red').plans.courses).toEqual([]);
  expect(turn.empire('red').plans.explorers).toBeUndefined();
});

test('ships that fall back unhurt go round the enemy', () => {
  const turn = playRound(contact('PD1 B1'), 507, { red: [retreat('red-1'), retreat('red-2')], blue: [wait('blue-1')] });
  expect(turn.ship('red', 1).hex).toBe(506);
  const next = play(turn.campaign);
  expect([next.ship('red', 1).hex, next.report('red').battles]).toEqual([510, []]);
});
