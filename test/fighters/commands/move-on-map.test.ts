import { expect, test } from 'vitest';
import { refusalOf } from '../../support/table.js';
import { dogfightWith, heading, NO_BURN_OUT } from '../support.js';

/** Red moves first, and the only terrain is a small object 2 increments ahead of Ace. */
async function onMap() {
  const gm = await dogfightWith(...NO_BURN_OUT, '/table rule entered-dice anyone', '/map start');
  for (const { name } of (await gm.game()).openTable.markers) await gm.run(`/map marker name:${name} at:none`);
  await gm.run(
    '/map place ship:Ace at:10,30 facing:0',
    '/map place ship:Bat at:30,2 facing:0',
    '/map place ship:Cat at:20,5 facing:90',
    '/map marker name:Junk at:10,21 kind:small',
  );
  return { gm, red: gm.as('red'), blue: gm.as('blue') };
}

test('a path is flown, with energy changed only before it', async () => {
  const { gm, red } = await onMap();
  await gm.run('/map marker name:Junk at:none');
  await red.run('/fighter energy level:amber ship:Ace rolled:4');
  expect(heading(await red.run('/move path:1 r 1 ship:Ace'))).toBe('Ace flies 1 R 1 to 14.2,22.8 · 45°');
  await red.run('/move path:SL ship:Bat');
  expect((await refusalOf(red, '/fighter energy level:amber ship:Bat')).plain).toMatch(/before a fighter moves/);
});

test('buttons warn of terrain and edges, and undo puts back the fighter and the terrain', async () => {
  const { gm, red } = await onMap();
  expect((await red.run('/ship show Bat')).labels).toContain('Ahead 1 (leaves the table)');
  expect((await red.run('/fighter move ship:Ace')).labels).toContain('Ahead 1 (terrain)');
  const before = await gm.game();
  expect((await red.run('/move path:1 ship:Ace rolled:5,2')).plain).toMatch(/Ace hits Junk.*from 5 to 3 blocks/);
  expect((await gm.game()).openTable.markers).toEqual([]);
  await gm.run('/undo');
  expect(await gm.game()).toEqual(before);
});

test('the second side waits until the first has spent or ended its moves, and is then pinged', async () => {
  const { gm, red, blue } = await onMap();
  expect((await refusalOf(blue, '/move path:1')).plain).toMatch(/^Cat waits for Ace, Bat/);
  expect((await refusalOf(gm, '/move path:1 ship:Cat')).labels).toEqual(['Do it anyway']);
  const bat = await red.press(await red.run('/move path:SR ship:Ace'), 'Move Bat…');
  expect((await red.press(bat, 'End move')).pings).toEqual(['blue']);
  expect((await refusalOf(red, '/move path:L ship:Bat')).plain).toMatch(/move of Bat is over/);
  expect((await blue.run('/move path:2')).labels).toContain('Ready');
});

test('Ready gives up the moves that are left, once an enemy moves', async () => {
  const { red, blue } = await onMap();
  const { notices } = await red.press(await red.run('/turn show'), 'Ready');
  expect(notices).toMatchObject([{ plain: expect.stringMatching(/^To move: Cat/), pings: ['blue'] }]);
  await blue.run('/move path:1');
  expect((await refusalOf(red, '/move path:1 ship:Ace')).plain).toMatch(/move of Ace is over/);
});

test('a refusal offers what can be done', async () => {
  const { red } = await onMap();
  expect((await refusalOf(red, '/move path:R 3 ship:Ace')).labels).toEqual(['Move R 1']);
  await refusalOf(red, '/fighter move ship:Ace leave:true');
  await refusalOf(red, '/fighter collide terrain:small ship:Ace');
  const sweep = await refusalOf(red, '/fighter move ship:Ace maneuver:side-sweep');
  expect(heading(await red.press(sweep, 'Sweep left'))).toBe('Ace flies SL to 7,30 · 0°');
});

test('flying over an edge can lose the dogfight', async () => {
  const { red } = await onMap();
  expect((await red.run('/move path:1 ship:Bat')).plain).toMatch(
    /^Victory to Blue.*\nBat flies 1 and leaves the table/,
  );
});

test('a fighter with no power flies home as the turn ends', async () => {
  const gm = await dogfightWith(...NO_BURN_OUT, '/ship add Dog class:fighter side:Red owner:red', '/turn next');
  await gm.press(await gm.say('/fighter setup intruder:Red'), 'Do it anyway');
  await gm.run('/map start', '/ship damage Dog 5');
  expect((await gm.run('/turn next')).plain).toMatch(/Dog heads for the \w+ edge on emergency power, to /);
});

test('a large object that breaks up takes the next free name of a cluster', async () => {
  const { gm, red } = await onMap();
  await gm.run(
    '/map marker name:Junk at:none',
    '/map marker name:Asteroid at:10,24 kind:large',
    '/map marker name:"Meteors 1" at:30,30 kind:cluster',
  );
  const { plain, described } = await red.run('/move path:2 ship:Ace rolled:3,1,5');
  expect(plain).toMatch(/Ace hits Asteroid.*breaks up into a cluster, Meteors 2/);
  expect(described).not.toContain('Asteroid');
});

test('the picture marks a fighter on emergency power', async () => {
  const { gm } = await onMap();
  const { described } = await gm.run('/ship damage Ace 5', '/map show');
  expect(described).toMatch(/Ace · 10,30 · 0° · Red · on emergency power\. Bat · 30,2 · 0° · Red · green/);
});

test('a victory by a move or a shot offers no more moves, and calls nobody to move', async () => {
  const { gm, red } = await onMap();
  await red.run('/move path:END ship:Ace');
  const left = await red.run('/move path:1 ship:Bat');
  expect([left.labels, left.pings ?? []]).toEqual([[], []]);
  expect(left.plain).not.toContain('To move');
  await gm.run('/undo', '/undo', '/map place ship:Cat at:10,24 facing:0');
  const shot = await red.run('/attack attacker:Ace target:Cat sudden:0 rolled:6,6,6,1');
  expect([heading(shot), shot.labels]).toEqual([expect.stringMatching(/^Victory to Red/), []]);
});

test('Ready warns of a fighter that has not moved, and offers to move it', async () => {
  const { red } = await onMap();
  await red.run('/move path:1 ship:Ace');
  const reply = await red.press(await red.run('/turn show'), 'Ready');
  expect(reply.plain).toContain('You are ready\nBat has not moved, and can until an enemy moves or the turn ends.');
  expect(reply.labels).toEqual(['Move Bat…']);
  expect(heading(await red.run('/move path:SL ship:Bat'))).toMatch(/^Bat flies SL/);
});
