import type { ReportText } from '../../campaign/record.js';
import { sum } from '../../rules/dice/dice.js';
import type { BattleView } from '../../rules/warpwar/battle/view.js';
import type { Contact } from '../../rules/warpwar/chart.js';
import { formatCondition } from '../../rules/warpwar/design.js';
import { byHex, formatHex, type Hex } from '../../rules/warpwar/hex.js';
import type { News } from '../../rules/warpwar/news.js';
import { courseOf } from '../../rules/warpwar/orders/course.js';
import { researchProgress } from '../../rules/warpwar/orders/spending.js';
import { DEFENCE } from '../../rules/warpwar/seats.js';
import { type CampaignShip, techBonus } from '../../rules/warpwar/ship.js';
import type { View } from '../../rules/warpwar/view.js';
import { counted, dotted, nameOf } from '../shared/text.js';
import { battleAccount } from './battle.js';
import { warplinesText } from './map.js';
import { sideName } from './names.js';
import { newsLine, TOPICS } from './news.js';

type Income = Extract<News, { type: 'income' }>;

/** A world with more of the player's ships than this counts them, and leaves their names to the list of ships. */
const MOST_NAMED = 3;

function contactText({ side, warpships, systemships }: Contact): string {
  if (side === DEFENCE) return 'a home defence';
  const kinds = [
    warpships > 0 && counted(warpships, 'warpship'),
    systemships > 0 && counted(systemships, 'systemship'),
  ];
  return `${sideName(side)}'s ${kinds.filter(Boolean).join(' and ')}`;
}

function companyAt({ chart, turn }: View, hex: Hex): string[] {
  return chart.contacts.filter((contact) => contact.hex === hex && contact.seen >= turn - 1).map(contactText);
}

function presentAt(view: View, hex: Hex): string {
  const own = view.ships.filter((ship) => ship.hex === hex);
  const named = own.length > MOST_NAMED ? [`${own.length} ships of yours`] : own.map(nameOf);
  const all = [...named, ...companyAt(view, hex)];
  return all.length > 0 ? `here: ${all.join(', ')}` : 'no ships';
}

function linesAt({ chart }: View, hex: Hex): string | false {
  return warplinesText(chart.warplines, hex, chart.stars.find((star) => star.hex === hex)?.warplines);
}

function worldLines(view: View, income: Income | undefined): string[] {
  return view.worlds
    .toSorted(byHex)
    .map(({ hex, home, stock, ...world }) =>
      dotted(
        `**${formatHex(hex)}**${home ? ' home' : ''}`,
        `yield ${world.yield}`,
        income?.unsupplied.includes(hex) && '**out of supply**',
        `stock ${stock}`,
        linesAt(view, hex),
        presentAt(view, hex),
      ),
    );
}

/** The worlds where the player has ships, and that are not theirs. */
function visitedLines(view: View): string[] {
  const holds = (things: readonly { hex: Hex }[], hex: Hex): boolean => things.some((thing) => thing.hex === hex);
  return view.chart.stars
    .toSorted(byHex)
    .filter(({ hex }) => holds(view.ships, hex) && !holds(view.worlds, hex))
    .map(({ hex, owned }) =>
      dotted(`**${formatHex(hex)}**`, owned ? "someone's" : 'unowned', linesAt(view, hex), presentAt(view, hex)),
    );
}

function shipLine(view: View, ship: CampaignShip): string {
  const carrier = view.ships.find(({ number }) => number === ship.aboard);
  const steps = courseOf(view.plans, ship.number)?.steps ?? [];
  const bound = steps.findLast((step) => typeof step === 'number');
  const company = carrier ? [] : companyAt(view, ship.hex);
  return dotted(
    `**${nameOf(ship)}** at ${formatHex(ship.hex)}`,
    formatCondition(ship),
    !ship.warp && (carrier ? `aboard ${nameOf(carrier)}` : 'systemship'),
    `tech ${ship.tech}`,
    bound !== undefined && `bound for ${formatHex(bound)}`,
    company.length > 0 && `with ${company.join(', ')}`,
  );
}

function shipLines(view: View): string[] {
  return view.ships.toSorted(byHex).map((ship) => shipLine(view, ship));
}

function empireLines(
  { worlds, ships, rules, tech, research, taught, allies, turn }: View,
  income: Income | undefined,
): string[] {
  const { level, paid, cost } = researchProgress({ tech, taught, research });
  const { beams, screen, missiles } = techBonus(rules, tech);
  return [
    dotted(counted(worlds.length, 'world'), counted(ships.length, 'ship')),
    dotted(income && `Income ${income.bp} BP`, `${sum(worlds.map(({ stock }) => stock))} BP in stock for turn ${turn}`),
    dotted(
      `Tech ${tech}${rules.staggeredTech ? ` (beams +${beams}, screens +${screen}, missiles +${missiles})` : ''}`,
      level > tech + 1 && `rising to level ${level - 1}, one a turn`,
      `${paid} of ${cost} BP paid toward level ${level}`,
    ),
    allies.length > 0 ? `Allied with ${allies.map(sideName).join(', ')}` : 'No allies',
  ];
}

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
