import type { BattleView } from '../../rules/warpwar/battle/view.js';
import { formatHex } from '../../rules/warpwar/hex.js';
import type { News } from '../../rules/warpwar/news.js';
import type { View } from '../../rules/warpwar/view.js';
import type { ReportText } from '../../table/campaign/report.js';
import { counted } from '../text.js';
import { battleAccount } from './battle.js';
import { sideName } from './names.js';
import { newsLine, TOPICS } from './news.js';
import { empireLines, shipLines, visitedLines, worldLines } from './report-holdings.js';

export const WORLDS = 'Your worlds';
export const SHIPS = 'Your ships';
const MOST_HIGHLIGHTS = 3;

/** The turn's biggest events. */
function highlights(news: readonly News[], battles: number): string {
  const tally = (types: News['type'][], thing: string, fate: string): string | false => {
    const count = news.filter(({ type }) => types.includes(type)).length;
    return count > 0 && `${counted(count, thing)} ${fate}`;
  };
  if (news.some(({ type }) => type === 'eliminated')) return 'your empire has fallen';
  const level = news.find((each) => each.type === 'tech')?.level;
  const all = [
    battles > 0 && counted(battles, 'battle'),
    tally(['world-lost'], 'world', 'lost'),
    tally(['destroyed', 'vanished'], 'ship', 'lost'),
    tally(['world-taken'], 'world', 'taken'),
    tally(['alliance-broken'], 'alliance', 'ended'),
    tally(['allied'], 'alliance', 'formed'),
    tally(['alliance-offered'], 'alliance', 'offered'),
    tally(['overtaken'], 'order', 'not carried out'),
    level !== undefined && `tech level ${level}`,
    tally(['received'], 'gift', 'received'),
    tally(['star-found'], 'star', 'found'),
    tally(['warpline-charted'], 'warpline', 'charted'),
    tally(['built'], 'ship', 'built'),
    tally(['moved'], 'ship', 'moved'),
  ];
  return all.filter(Boolean).slice(0, MOST_HIGHLIGHTS).join(', ') || 'a quiet turn';
}

function opening({ worlds }: View): string {
  return worlds.map(({ hex, stock }) => `your home is ${formatHex(hex)}, with ${stock} BP to spend`).join('');
}

/** From the view after the turn. The headline is shown in bold, and a section may be of any length. */
export function wordReport(view: View, news: readonly News[], battleViews: readonly BattleView[]): ReportText {
  const turn = view.turn - 1;
  const battles = battleViews.map((battle) => ({ hex: battle.hex, ...battleAccount(battle) }));
  const income = news.find((each) => each.type === 'income');
  const inOrder = news.toSorted((a, b) => Number(a.type === 'fell-back') - Number(b.type === 'fell-back'));
  const told = inOrder.flatMap((each) => (each.type === 'income' ? [] : [newsLine(each)]));
  const sections: [string, string[]][] = [
    ['Empire', empireLines(view, income)],
    ...TOPICS.map((name): [string, string[]] => [
      name,
      told.filter(([topic]) => topic === name).map(([, line]) => line),
    ]),
    [WORLDS, worldLines(view, income)],
    ['Other worlds where you have ships', visitedLines(view)],
    [SHIPS, shipLines(view)],
  ];
  return {
    headline: `${sideName(view.seat)}, ${turn === 0 ? `at the start: ${opening(view)}` : `turn ${turn}: ${highlights(news, battles.length)}`}`,
    sections: sections.filter(([, all]) => all.length > 0).map(([name, all]) => ({ name, value: all.join('\n') })),
    battles,
  };
}
