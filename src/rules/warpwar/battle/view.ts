import type { Hex } from '../hex.js';
import { friendly, type Side } from '../seats.js';
import { statusAfter } from './draft.js';
import type { Battle, Combatant, Round, RoundOrder, StatusChange, Tag } from './state.js';

/** A ship or fighter as anyone in the battle sees it. */
export interface VisibleUnit {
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
  visibleUnits: VisibleUnit[];
  rounds: Round[];
  ended: Battle['ended'];
}

/** Which beam fired and which of its ships an owner moved would tell of a design and a fleet. */
function asSeen({ load: _, unload: __, beams, ...order }: RoundOrder): RoundOrder {
  return { ...order, beams: beams.map((shot, beam) => ({ ...shot, beam })) };
}

function visibleUnitsOf({ combatants, fighters, alliances }: Battle, side: Side): VisibleUnit[] {
  return [
    ...combatants.flatMap(({ tag, ship, status }) =>
      tag ? [{ tag, side: ship.owner, kind: ship.warp ? 'warpship' : 'systemship', status } as const] : [],
    ),
    ...fighters.map(({ tag, owner, status }) => ({ tag, side: owner, kind: 'fighter', status }) as const),
  ].map((unit) => ({ ...unit, hostile: !friendly(alliances, side, unit.side) }));
}

/** The rounds with no other side's ratings, and nothing of what happened to a ship inside another side's rack. */
function roundsAsSeen(rounds: readonly Round[], ours: ReadonlySet<Tag>): Round[] {
  const racked = new Set<Tag>();
  const inSight = ({ tag, change }: Round['changes'][number]): boolean => {
    if (change === 'loaded') racked.add(tag);
    if (change === 'unloaded') racked.delete(tag);
    return ours.has(tag) || change !== 'destroyed' || !racked.has(tag);
  };
  return rounds.map(({ orders, shots, hits, changes }) => ({
    orders: orders.map((order) => (ours.has(order.tag) ? order : asSeen(order))),
    shots,
    hits: hits.map((hit) => (ours.has(hit.tag) ? hit : { tag: hit.tag, screened: hit.screened, taken: hit.taken })),
    changes: changes.filter(inSight),
  }));
}

/** Takes back from `units` every change that is in the `whole` battle and was not `seen`. */
function lastSeen(units: readonly VisibleUnit[], whole: readonly Round[], seen: readonly Round[]): VisibleUnit[] {
  const byTag = (changes: Round['changes']): Map<Tag, StatusChange> =>
    new Map(changes.map((each) => [each.tag, each.change]));
  const firstOfAll = byTag(whole.flatMap(({ changes }) => changes).reverse());
  const latestSeen = byTag(seen.flatMap(({ changes }) => changes));
  return units.flatMap((unit): VisibleUnit[] => {
    const latest = latestSeen.get(unit.tag);
    if (latest) return [{ ...unit, status: statusAfter(latest) }];
    const first = firstOfAll.get(unit.tag);
    if (first === 'unloaded' || first === 'launched') return [];
    return [first ? { ...unit, status: 'fighting' } : unit];
  });
}

/** For a side with nothing left in the hex, the battle was decided in the round that it went. */
export function battleViewOf(battle: Battle, side: Side): BattleView {
  const { hex, atStar, combatants, fighters } = battle;
  const visibleUnits = visibleUnitsOf(battle, side);
  const ours = new Set(visibleUnits.filter((unit) => unit.side === side).map(({ tag }) => tag));
  const present = visibleUnits.some((unit) => unit.side === side && unit.status === 'fighting');
  const lastRound = present
    ? battle.rounds.length
    : battle.rounds.findLastIndex(({ changes }) => changes.some(({ tag }) => ours.has(tag))) + 1;
  const rounds = roundsAsSeen(battle.rounds.slice(0, lastRound), ours);
  return {
    hex,
    atStar,
    side,
    own: combatants.filter(({ ship }) => ship.owner === side),
    ownFighters: fighters.filter(({ owner }) => owner === side),
    visibleUnits: lastSeen(visibleUnits, battle.rounds, rounds),
    rounds,
    ended: present ? battle.ended : 'decided',
  };
}

/** Those that are still fighting. */
export function enemiesOf({ visibleUnits }: BattleView): VisibleUnit[] {
  return visibleUnits.filter(({ hostile, status }) => hostile && status === 'fighting');
}
