import type { BattleView } from '../battle/view.js';
import { byHex } from '../hex.js';
import type { News } from '../news.js';
import type { Seat } from '../seats.js';
import { type Draft, rankOf } from './draft.js';
import type { ShipReports } from './losses.js';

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

export function reportFor(draft: Draft, seat: Seat, word: ShipReports, discoveries: News[]): TurnNews {
  return {
    seat,
    news: [...draft.news.filter((item) => item.seat === seat), ...newsOfVoyages(word), ...discoveries],
    battles: word.battles,
  };
}
