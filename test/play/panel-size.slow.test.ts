import { expect, test } from 'vitest';
import { checked, primaries } from '../support/panel.js';
import { tableWith } from '../support/table.js';

const SHIPS = 28;
/** As long as a name may be, and longer still once its markdown is escaped. */
const longName = (start) => `${start}`.padEnd(32, '_W');

/** Only the primary button's label may be cut, since the line that explains it has it whole. */
function fitting(panel) {
  const [primary, ...others] = panel.buttons;
  if (primary.label.length <= 80) return checked(panel);
  expect(panel.plain).toContain(primary.label);
  return checked({ ...panel, buttons: [{ ...primary, label: primary.label.slice(0, 80) }, ...others] });
}

test.each([
  ['aces', 'cruiser'],
  ['xon', 'cruiser'],
  ['fighters', 'fighter'],
  ['subs', 'sub'],
])('a crowded %s table with long names fits a message, before and after its map', async (game, kind) => {
  const gm = await tableWith(`/table game ${game}`);
  for (let index = 0; index < SHIPS + 4; index++) {
    const [name, owner] = [longName(`S${index}x`), index < SHIPS ? 'ann' : 'bob'];
    await gm.run(`/ship add ${name} class:${kind} side:${longName(owner)}`, `/ship assign ${name} owner:${owner}`);
  }
  const open = async (user) => fitting(await gm.as(user).send({ kind: 'press', customId: 'play panel' }));
  expect((await open('ann')).selects.at(-1).choices).toHaveLength(25);
  await gm.run('/map start');
  for (let taps = 0; taps < 12; taps++) {
    const user = ['ann', 'bob'][taps % 2];
    const panel = await open(user);
    expect(panel.text).toContain('Enemy:');
    fitting(await gm.as(user).press(panel, primaries(panel)[0].label));
  }
});
