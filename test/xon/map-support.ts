import { hexName } from '../../src/rules/core/hex.js';
import { pointsLeft } from '../../src/rules/xon/movement.js';
import { tableWith } from '../support/table.js';

/**
 * An XON map, with ships as `Name: { at, owner, move, shields, stats, class }`. By default one has 12 movement points,
 * which is 4 a phase, and no shields.
 */
export async function xonMap(ships, ...setUp) {
  const gm = await tableWith('/table game name:xon');
  const all = Object.entries(ships);
  for (const [name, { owner, stats = '', class: type = 'cruiser' }] of all) {
    const usual = ['captain-rating=50', 'security=50', 'power=200'].filter(
      (pair) => !stats.includes(pair.split('=')[0]),
    );
    await gm.run(`/ship add name:${name} class:${type} stats:${usual.join(' ')} ${stats}`);
    if (owner) await gm.run(`/ship assign ship:${name} owner:${owner}`);
  }
  await gm.run(...(setUp.length > 0 ? setUp : ['/map start']));
  for (const [name, { at, move = 12, shields = 0 }] of all) {
    const [hex, facing] = at.split(' ');
    await gm.run(`/map place ship:${name} at:${hex} facing:${facing}`);
    await gm.run(`/power ship:${name} arm:none move:${move} shields:${shields}`);
  }
  return {
    ...gm,
    async where(name) {
      const { hex, facing, left } = (await gm.ship(name)).position;
      return left ? 'left' : `${hexName(hex)} ${facing}`;
    },
    points: async (name) => pointsLeft(await gm.game(), await gm.ship(name)),
    nextPhase: (more = '') => gm.run(`/turn next step:phase ${more}`),
  };
}
