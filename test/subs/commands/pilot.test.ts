import { expect, test } from 'vitest';
import { tableWith } from '../../support/table.js';
import { expectRefusal, expectUnchanged } from '../../support/unchanged.js';

const ORCA = '/ship add Orca class:agile-sub owner:red';

test('a preview changes nothing, and its button rolls', async () => {
  const gm = await tableWith(ORCA);
  const preview = await expectUnchanged(gm, '/pilot Orca preview:true');
  expect(preview.plain).toMatch(/^72\.22% chance of a pass/);
  expect((await gm.press(preview, 'Roll it')).plain).toMatch(/Orca rolled [1-6]\+[1-6] = /);
});

test.each(['cruiser', 'fighter'])('a %s gets the result, and is not changed', async (shipClass) => {
  const gm = await tableWith(`/ship add Kestrel class:${shipClass}`);
  const before = await gm.game();
  expect((await gm.run('/pilot Kestrel rolled:1,1')).plain).toMatch(/^Splat!/);
  expect(await gm.game()).toEqual(before);
});

test('a GM can allow a manoeuvre that the rules do not', async () => {
  const gm = await tableWith(ORCA);
  const refusal = await gm.say('/pilot Orca maneuver:drag rolled:3,4');
  expect((await gm.press(refusal, 'Do it anyway')).plain).toMatch(/^Pass/);
});

test.each([
  ['gm', '/pilot Wreck', 'Wreck is destroyed'],
  ['gm', '/pilot Orca maneuver:loop', 'maneuver cannot be'],
  ['gm', '/pilot Orca rolled:3,7', 'cannot show 7'],
  ['gm', '/pilot Orca rolled:3,4,5', 'This uses 2 dice, and you entered 3'],
  ['red', '/pilot Orca rolled:6,6', 'Only a GM can enter dice'],
  ['blue', '/pilot Orca', 'belongs to another player'],
])('%s is refused %s', async (user, line, words) => {
  const gm = await tableWith(ORCA, '/ship add Wreck class:sub', '/ship damage Wreck 3');
  await expectRefusal(gm.as(user), line, words);
});

test.each([
  // Full boost takes 1 off, and a pass needs 6.
  ['3,3', 'thrust:16 maneuver:drag', /^Whoa!.*\nIts roll from earlier this turn comes to 6 −1 full boost = 5/],
  ['3,4', 'thrust:16 maneuver:drag', /^Orca makes a drag turn/],
  ['3,3 modifier:1', 'thrust:16 maneuver:drag', /^Orca makes a drag turn/],
  ['3,3', 'thrust:10 maneuver:drag', /^Orca makes a drag turn/],
  ['3,3', 'thrust:16', /^Orca moves/],
])('a pass at thrust 5 on %s is judged again for %s', async (rolled, move, outcome) => {
  const gm = await tableWith(`${ORCA} stats:thrust=5`, `/pilot Orca rolled:${rolled}`);
  expect((await gm.run(`/sub move ${move}`)).plain).toMatch(outcome);
});

test('a pass that falls short can be a major failure', async () => {
  const gm = await tableWith(`${ORCA} stats:thrust=5`, '/table rule subs.full-boost-penalty 4');
  expect((await gm.run('/pilot Orca rolled:3,3')).plain).toContain('unless that is a manoeuvre at full boost');
  expect((await gm.run('/sub move thrust:16 maneuver:drag')).plain).toMatch(/^Splat!/);
});
