import { type BattleView, battleViewOf } from './battle/view.js';
import type { Chart } from './chart.js';
import type { Grid } from './hex.js';
import type { Plans } from './plans.js';
import { friendly, type Seat } from './seats.js';
import type { CampaignRules } from './settings.js';
import type { CampaignShip } from './ship.js';
import { type Campaign, empireOf, type World } from './state.js';

/** All that one player may know. Their orders, replies, pictures and suggestions are built from this alone. */
export interface View {
  seat: Seat;
  /** The other players. */
  rivals: Seat[];
  allies: Seat[];
  /** How many players still hold a home world. Everyone is told this, but not who they are. */
  homesHeld: number;
  rules: CampaignRules;
  grid: Grid;
  turn: number;
  tech: number;
  research: number;
  taught: number;
  worlds: World[];
  ships: CampaignShip[];
  chart: Chart;
  plans: Plans;
  /** While a turn waits on live battles, those that the player is in. */
  battles: BattleView[];
}

/** The only place where a campaign is reduced to what one player may know. */
export function viewOf(campaign: Campaign, seat: Seat): View {
  const { rules, grid, turn, alliances } = campaign;
  const { tech, research, taught, chart, plans } = empireOf(campaign, seat);
  const rivals = campaign.empires.map((empire) => empire.seat).filter((other) => other !== seat);
  return {
    seat,
    rivals,
    allies: rivals.filter((other) => friendly(alliances, seat, other)),
    homesHeld: new Set(campaign.worlds.flatMap(({ home, owner }) => (home && owner ? owner : []))).size,
    rules,
    grid,
    turn,
    tech,
    research,
    taught,
    worlds: campaign.worlds.filter(({ owner }) => owner === seat),
    ships: campaign.ships.filter(({ owner }) => owner === seat),
    chart,
    plans,
    battles: (campaign.midTurn?.battles ?? [])
      .filter(({ arrivals }) => arrivals.includes(seat))
      .map((battle) => battleViewOf(battle, seat)),
  };
}
