import type { Hex } from '../hex.js';
import { friendly, type Side } from '../seats.js';
import type { Battle, Combatant, Round, RoundOrder, Tag } from './state.js';

/** A ship or fighter as anyone in the battle sees it. */
export interface Blip {
  tag: Tag;
  side: Side;
  kind: 'warpship' | 'systemship' | 'fighter';
  status: Combatant['status'];
  hostile: boolean;
}

/** All that one side can know of a battle. Captains, accounts and sealed orders are built from this alone. */
export interface BattleView {
  hex: Hex;
  atStar: boolean;
  side: Side;
  own: Combatant[];
  ownFighters: Battle['fighters'];
  /** Everything that has come into sight, this side's own included. */
  blips: Blip[];
  rounds: Round[];
  ended: Battle['ended'];
}

/** Which beam fired and which of its ships an owner moved would tell of a design and a fleet. */
function asSeen({ load: _, unload: __, beams, ...order }: RoundOrder): RoundOrder {
  return { ...order, beams: beams.map((shot, beam) => ({ ...shot, beam })) };
}

export function battleViewOf(battle: Battle, side: Side): BattleView {
  const { hex, atStar, combatants, fighters, alliances, ended } = battle;
  const blips: Blip[] = [
    ...combatants.flatMap(({ tag, ship, status }) =>
      tag ? [{ tag, side: ship.owner, kind: ship.warp ? 'warpship' : 'systemship', status } as const] : [],
    ),
    ...fighters.map(({ tag, owner, status }) => ({ tag, side: owner, kind: 'fighter', status }) as const),
  ].map((blip) => ({ ...blip, hostile: !friendly(alliances, side, blip.side) }));
  const ours = new Set(blips.filter((blip) => blip.side === side).map(({ tag }) => tag));
  const rounds = battle.rounds.map((round) => ({
    ...round,
    orders: round.orders.map((order) => (ours.has(order.tag) ? order : asSeen(order))),
    hits: round.hits.map(({ left, ...hit }) => (ours.has(hit.tag) ? { ...hit, left } : hit)),
  }));
  const own = combatants.filter(({ ship }) => ship.owner === side);
  return { hex, atStar, side, own, ownFighters: fighters.filter(({ owner }) => owner === side), blips, rounds, ended };
}
