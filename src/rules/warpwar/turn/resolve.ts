import type { LongTask } from '../../core/long-task.js';
import type { Campaign, Empire, MidTurn } from '../state.js';
import type { DiceStreams } from '../task.js';
import { fightBattles, openBattles, returnSurvivors, waitsOnPlayers } from './battles.js';
import { updateChart, visibleShips } from './charting.js';
import { allyAfterTruces, breakAlliances, formAlliances, makeGifts } from './diplomacy.js';
import { campaignOf, draftTurn, fleetOf, sidesByHex, type TurnDraft } from './draft.js';
import { advanceTech, applyAllSpending, collectIncome } from './economy.js';
import { coursesAfterBattles, renewOrders } from './lasting-orders.js';
import { moveShips } from './movement.js';
import {
  announceEliminations,
  claimsAfter,
  claimsStanding,
  stillPlaying,
  takeWorlds,
  verdictOn,
} from './possession.js';
import { announceLosses, reportFor, shipReportsFor, type TurnNews } from './report.js';
import { shareCharts } from './shared-charts.js';

/** It has no `reports` while live battles wait, and then its campaign has a `midTurn`. */
interface Resolution {
  campaign: Campaign;
  reports?: TurnNews[];
}

/** The phases before combat. */
function* openTurn(draft: TurnDraft, streams: DiceStreams): LongTask<MidTurn> {
  const playing = stillPlaying(draft);
  const before = sidesByHex(draft);
  breakAlliances(draft);
  yield* applyAllSpending(draft);
  makeGifts(draft);
  formAlliances(draft, before);
  for (const empire of draft.empires) empire.plans = { ...empire.plans, orders: [], sealed: [] };
  yield;
  const movement = yield* moveShips(draft, streams());
  const claims = claimsAfter(draft, movement, before);
  yield;
  const battles = openBattles(draft, movement);
  return { battles, news: draft.news, voyages: movement.voyages, claims, playing };
}

function clearPlans(draft: TurnDraft, empire: Empire): void {
  const fleet = fleetOf(draft, empire.seat);
  const exceptions = empire.plans.exceptions.filter(({ ship }) => fleet.has(ship));
  empire.plans = { ...empire.plans, exceptions, sealed: [] };
}

/** The phases after combat. */
function* closeTurn(draft: TurnDraft, midTurn: MidTurn): LongTask<Resolution> {
  const formerOwners = new Map(draft.worlds.map(({ hex, owner }) => [hex, owner]));
  const claims = claimsStanding(draft, midTurn.claims, midTurn.battles);
  announceLosses(draft, midTurn.battles);
  returnSurvivors(draft, midTurn);
  const voyages = coursesAfterBattles(draft, midTurn);
  yield;
  allyAfterTruces(draft, midTurn.battles);
  takeWorlds(draft, claims);
  advanceTech(draft);
  announceEliminations(draft, midTurn.playing);
  yield;
  const visible = visibleShips(draft, formerOwners);
  const reportInputs = [];
  for (const empire of draft.empires) {
    const shipReports = shipReportsFor(draft, { ...midTurn, voyages }, empire.seat);
    const discoveries = updateChart(draft, empire, shipReports, visible);
    reportInputs.push({ seat: empire.seat, shipReports, discoveries });
    clearPlans(draft, empire);
    yield;
  }
  shareCharts(draft);
  // After the charts, since supply runs along warplines charted this turn.
  const verdict = verdictOn(draft, collectIncome(draft));
  for (const empire of verdict ? [] : draft.empires) {
    yield;
    yield* renewOrders(draft, empire);
  }
  const reports: TurnNews[] = [];
  for (const { seat, shipReports, discoveries } of reportInputs) {
    yield;
    reports.push(reportFor(draft, seat, shipReports, discoveries));
  }
  return { campaign: { ...campaignOf(draft), turn: draft.turn + 1, ...(verdict && { verdict }) }, reports };
}

/** Resolves a turn, or fights on from its `midTurn`. The computer players' plans must be in the campaign already. */
export function* resolveTurn(campaign: Campaign, streams: DiceStreams): LongTask<Resolution> {
  const draft = draftTurn(campaign);
  const opened = campaign.midTurn ?? (yield* openTurn(draft, streams));
  yield;
  const midTurn = { ...opened, battles: yield* fightBattles(draft, opened.battles, streams) };
  if (waitsOnPlayers(draft, midTurn.battles)) return { campaign: { ...campaignOf(draft), midTurn } };
  return yield* closeTurn(draft, midTurn);
}
