import type { ACES_SHIP_STATE } from '../aces/state.js';
import type { ACES_STATS } from '../aces/stats.js';
import type { Game } from '../core/game.js';
import { Refusal } from '../core/refusal.js';
import type { ShipWith } from '../core/ship.js';
import type { XON_SHIP_STATE, XON_STATS } from '../xon/state.js';

/** ACES and XON are played with the same ships, and each declares its own share of their stats and state. */
export type Starship = ShipWith<
  'starship',
  typeof ACES_STATS & typeof XON_STATS,
  typeof ACES_SHIP_STATE & typeof XON_SHIP_STATE
>;

/** Crew ratings are left out: they are rolled for each ship. */
export const STARSHIP_DEFAULTS = `het-bonus=yes speed=0 x-tech=no cloaked=no scarred=no era=tos shields-up=no shield-generators=6
   f-hull=0 c-hull=0 a-hull=0 cargo=0 bridge=1 flag-bridge=0 emer-bridge=0 aux-con=0 sensor=1 scanner=1 dam-con=1
   impulse=1 apr=0 battery=0 phaser=1 torp=0 drone=0 trans=0 tractor=0 shuttle=0 lab=0 probe=0`;

/** Generic ships, copied from no publisher's sheets. */
export const STARSHIP_CLASSES = [
  {
    name: 'cruiser',
    summary: 'warp 15+15, move cost 1',
    stats: `warp=15+15 move-cost=1 breakdown=5-6 turn-mode=D shields=28+24+22+20+22+24 crew-units=42 parties=12
     f-hull=12 a-hull=6 bridge=2 emer-bridge=1 aux-con=2 sensor=5 scanner=5 dam-con=5 impulse=4 apr=2 battery=3
     phaser=7 torp=3 drone=1 trans=4 tractor=2 shuttle=3 lab=5 probe=1 excess=6
     weight=165000 superstructure=22 power=44 impulse-power=4 move-ratio=4/1 tractor-type=R max-warp=8`,
  },
  {
    name: 'fast-cruiser',
    summary: 'warp 12+12, move cost 2/3',
    stats: `warp=12+12 move-cost=2/3 breakdown=5-6 turn-mode=B shields=26+22+18+18+18+22 crew-units=33 parties=10
     f-hull=7 a-hull=5 bridge=2 emer-bridge=1 aux-con=1 sensor=5 scanner=5 dam-con=4 impulse=4 apr=2 battery=3
     phaser=6 torp=2 drone=1 trans=3 tractor=2 shuttle=2 lab=3 probe=1 excess=5
     weight=115000 superstructure=17 power=38 impulse-power=4 move-ratio=3/1 tractor-type=E max-warp=9`,
  },
  {
    name: 'destroyer',
    summary: 'warp 8+8, move cost 1/2',
    stats: `warp=8+8 move-cost=1/2 breakdown=4-6 turn-mode=C shields=22+18+16+16+16+18 crew-units=21 parties=8
     c-hull=9 bridge=2 emer-bridge=1 aux-con=1 sensor=4 scanner=4 dam-con=4 impulse=3 apr=1 battery=2
     phaser=5 torp=2 drone=1 trans=2 tractor=1 shuttle=2 lab=2 probe=1 excess=4
     weight=85000 superstructure=13 power=28 impulse-power=3 move-ratio=3/1 tractor-type=E max-warp=8`,
  },
  {
    name: 'frigate',
    summary: 'warp 6+6, move cost 1/3',
    stats: `warp=6+6 move-cost=1/3 breakdown=5-6 turn-mode=A shields=17+15+14+14+14+15 crew-units=15 parties=6
     c-hull=6 aux-con=1 sensor=3 scanner=3 dam-con=3 impulse=2 apr=1 battery=2
     phaser=3 torp=1 drone=1 trans=2 tractor=1 shuttle=1 lab=2 probe=1 excess=3
     weight=50000 superstructure=10 power=22 impulse-power=2 move-ratio=2/1 tractor-type=E max-warp=7`,
  },
  {
    name: 'dreadnought',
    summary: 'warp 15+15+15, move cost 3/2',
    stats: `warp=15+15+15 move-cost=3/2 breakdown=3-6 turn-mode=E shields=42+36+32+32+32+36 crew-units=57 parties=20
     f-hull=14 c-hull=6 a-hull=10 bridge=3 flag-bridge=2 emer-bridge=2 aux-con=2 sensor=7 scanner=7 dam-con=7
     impulse=6 apr=5 battery=6 phaser=11 torp=5 drone=2 trans=6 tractor=3 shuttle=5 lab=6 probe=1 excess=10
     weight=280000 superstructure=34 power=66 impulse-power=6 move-ratio=5/1 tractor-type=T max-warp=8`,
  },
  {
    name: 'freighter',
    summary: 'warp 6+6, move cost 1/2',
    stats: `warp=6+6 move-cost=1/2 breakdown=3-6 turn-mode=D shields=10 crew-units=6 parties=2
     c-hull=4 cargo=20 sensor=2 scanner=2 dam-con=2 impulse=2 battery=1 trans=1 tractor=1 shuttle=1 excess=2
     weight=95000 superstructure=9 power=16 impulse-power=2 move-ratio=4/1 tractor-type=E max-warp=6`,
  },
  {
    name: 'shuttle',
    summary: 'no warp boxes, class I',
    stats: `warp=0 move-cost=1/6 breakdown=6 turn-mode=AA shields=0 crew-units=1 parties=1 c-hull=3 excess=0
     weight=20 superstructure=2 power=4 impulse-power=3 move-ratio=1/4 tractor-type=A max-warp=0`,
  },
];

export function requireNotDestroyed({ name, stats }: Starship): void {
  if (stats.destroyed) throw new Refusal(`${name} is destroyed.`, '/ship repair brings it back.');
}

/** The game whose rules a table's starships fire and share out their power by. */
export function starshipGame({ map, ruleSet }: Game): 'aces' | 'xon' {
  return map?.game ?? (ruleSet === 'xon' ? 'xon' : 'aces');
}
