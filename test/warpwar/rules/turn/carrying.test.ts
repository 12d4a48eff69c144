import { expect, test } from 'vitest';
import { campaignWith, ship } from '../../support/state.js';
import { course, play, star } from '../../support/turn.js';

const systemship = (number, hex, more) => ship('red', number, hex, 'PD1 B1', { warp: false, ...more });

function ferry(steps, { design = 'PD4 SR1', now = design, cargo = [systemship(2, 303)] } = {}) {
  const ships = [ship('red', 1, 303, design, { now }), ...cargo];
  return play(campaignWith({ worlds: [star(305)], ships, plans: { red: { courses: [course(1, steps)] } } }));
}

const TRIP = [{ load: 2 }, 304, 305, { unload: 2 }];

test('a systemship is picked up, carried and dropped at a star', () => {
  const turn = ferry(TRIP);
  expect(turn.ship('red', 2)).toEqual(systemship(2, 305));
  expect(turn.news('red', 'loaded')).toEqual([{ ship: 'W1', cargo: 'S2', hex: 303 }]);
  expect(turn.news('red', 'unloaded')).toEqual([{ ship: 'W1', cargo: 'S2', hex: 305 }]);
});

test('picking up and dropping cost a movement point each', () => {
  const turn = ferry(TRIP, { design: 'PD3 SR1' });
  expect(turn.ship('red', 2)).toMatchObject({ hex: 305, aboard: 1 });
  expect(turn.empire('red').plans.courses).toEqual([course(1, [{ unload: 2 }])]);
});

test('systemships are left only at stars', () => {
  const turn = ferry([{ load: 2 }, 304, { unload: 2 }]);
  expect(turn.ship('red', 2)).toMatchObject({ hex: 304, aboard: 1 });
  expect(turn.news('red', 'overtaken')).toEqual([{ reason: 'W1 could not drop S2 at 0304: there is no star there.' }]);
});

test.each([
  ['S2 at 0303: no working rack was free', { now: 'PD4 SR0' }],
  ['S2 at 0303: no working rack was free', { cargo: [systemship(2, 303), systemship(3, 303, { aboard: 1 })] }],
  ['S2 at 0303: it was not there', { cargo: [systemship(2, 305)] }],
  [
    'S2 at 0303: it was already in a rack',
    { cargo: [systemship(2, 303, { aboard: 3 }), ship('red', 3, 303, 'PD1 SR1')] },
  ],
  ['its systemship at 0303: you no longer have it', { cargo: [] }],
])('a pick-up that fails is explained, costs nothing, and the ship goes on: %s', (reason, setUp) => {
  const turn = ferry([{ load: 2 }, 304, 305, 306, 307], setUp);
  expect(turn.news('red', 'overtaken')).toEqual([{ reason: `W1 could not pick up ${reason}.` }]);
  expect(turn.ship('red', 1).hex).toBe(307);
});

test('a systemship that is not aboard cannot be dropped', () => {
  const turn = ferry([304, 305, { unload: 2 }]);
  expect(turn.news('red', 'overtaken')).toEqual([{ reason: 'W1 could not drop S2 at 0305: it was not aboard.' }]);
  expect(turn.ship('red', 2).hex).toBe(303);
});
