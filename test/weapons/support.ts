import { tableWith } from '../support/table.js';

/** Ann's Kestrel and Bob's Raptor, both new cruisers, with no map. */
export async function twoShips(game, ...lines) {
  const gm = await tableWith(
    `/table game ${game}`,
    '/table rule name:entered-dice value:anyone',
    '/ship add name:Kestrel',
    '/ship add name:Raptor',
    '/ship assign ship:Kestrel owner:ann',
    '/ship assign ship:Raptor owner:bob',
    ...lines,
  );
  return { gm, ann: gm.as('ann'), bob: gm.as('bob') };
}

/** The same on a map, with Kestrel at 1010 A, and Raptor at a place such as `1005 D`. */
export function duel(game, place, ...lines) {
  const [at, facing] = place.split(' ');
  return twoShips(
    game,
    '/map start',
    '/map place ship:Kestrel at:1010 facing:A',
    `/map place ship:Raptor at:${at} facing:${facing}`,
    ...lines,
  );
}

export function set(ship, stats) {
  return `/ship set ship:${ship} stats:${stats}`;
}

export function steps(count, step = 'impulse') {
  return Array(count).fill(`/turn next step:${step}`);
}
