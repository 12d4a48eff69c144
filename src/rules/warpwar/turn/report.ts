import type { Battle } from '../battle/state.js';
import { type BattleView, battleViewOf } from '../battle/view.js';
import { byHex } from '../hex.js';
import type { News } from '../news.js';
import { DEFENCE, friendly, type Seat } from '../seats.js';
import type { MidTurn, Voyage } from '../state.js';
import { rankOf, type TurnDraft } from './draft.js';

/** Without last reports, a player hears of a battle only if a ship of theirs or an ally's survives it. */
function reportReaches({ rules }: TurnDraft, { combatants, alliances }: Battle, seat: Seat): boolean {
  const survived = combatants.some(
    ({ ship, status }) => status !== 'destroyed' && friendly(alliances, seat, ship.owner),
  );
  return rules.lastReport || survived;
}

/** What one player hears of from their ships. */
export interface ShipReports {
  battles: BattleView[];
  voyages: Voyage[];
}

/** Leaves out all that was lost with a ship that vanished. */
export function shipReportsFor(draft: TurnDraft, { battles, voyages }: MidTurn, seat: Seat): ShipReports {
  const fought = battles.filter(({ arrivals }) => arrivals.includes(seat));
  const heard = new Set(fought.filter((battle) => reportReaches(draft, battle, seat)));
  const vanished = new Set(
    fought
      .filter((battle) => !heard.has(battle))
      .flatMap(({ combatants }) => combatants.filter(({ ship }) => ship.owner === seat).map(({ ship }) => ship.number)),
  );
  return {
    battles: [...heard].map((battle) => battleViewOf(battle, seat)),
    voyages: voyages.filter((voyage) => voyage.seat === seat && !vanished.has(voyage.ship)),
  };
}

/** They are told by number, since the order of the battles would hint at where a ship vanished. */
export function announceLosses(draft: TurnDraft, battles: Battle[]): void {
  const losses = battles.flatMap((battle) => {
    const silent = battle.arrivals.filter((side) => side !== DEFENCE && !reportReaches(draft, battle, side));
    return battle.combatants
      .filter(({ status }) => status === 'destroyed')
      .map(({ ship }) => ({ ship, hex: battle.hex, vanished: silent.includes(ship.owner) }));
  });
  for (const { ship, hex, vanished } of losses.sort((one, other) => one.ship.number - other.ship.number)) {
    const { owner: seat, name } = ship;
    if (seat === DEFENCE) continue;
    draft.news.push(vanished ? { seat, type: 'vanished', ship: name } : { seat, type: 'destroyed', ship: name, hex });
  }
}

/** All that one player is told of a turn. */
export interface TurnNews {
  seat: Seat;
  news: News[];
  battles: BattleView[];
}

/** An ally that several ships passed in one hex is told of once. */
function newsOfVoyages({ voyages }: ShipReports): News[] {
  const news = voyages.flatMap((voyage) => voyage.news);
  const passings = news.filter((item) => item.type === 'passed-ally');
  const distinct = [...new Map(passings.map((item) => [`${item.other}-${item.hex}`, item])).values()];
  return [
    ...news.filter(({ type }) => type !== 'passed-ally'),
    ...distinct.sort((one, other) => byHex(one, other) || rankOf(one.other) - rankOf(other.other)),
  ];
}

export function reportFor(draft: TurnDraft, seat: Seat, shipReports: ShipReports, discoveries: News[]): TurnNews {
  return {
    seat,
    news: [...draft.news.filter((item) => item.seat === seat), ...newsOfVoyages(shipReports), ...discoveries],
    battles: shipReports.battles,
  };
}
