import type { ReportText } from '../../campaign/record.js';
import { sum } from '../../rules/dice/dice.js';
import type { BattleView } from '../../rules/warpwar/battle/view.js';
import type { Contact } from '../../rules/warpwar/chart.js';
import { formatCondition } from '../../rules/warpwar/design.js';
import { byHex, formatHex, type Hex } from '../../rules/warpwar/hex.js';
import type { News, NewsOf } from '../../rules/warpwar/news.js';
import { courseOf } from '../../rules/warpwar/orders/course.js';
import { researchProgress } from '../../rules/warpwar/orders/spending.js';
import { DEFENCE } from '../../rules/warpwar/seats.js';
import { type CampaignShip, techBonus } from '../../rules/warpwar/ship.js';
import type { View } from '../../rules/warpwar/view.js';
import { counted, dotted, nameOf, plain, sentences } from '../shared/text.js';
import { battleAccount } from './battle-account.js';
import { homesText, warplinesText } from './map.js';
import { sideName } from './names.js';

/** In the order of a report, where what needs an answer comes first. */
export const EVENTS = ['Orders not carried out', 'Losses', 'Gains', 'Diplomacy', 'Discoveries'] as const;
/** What went as it was ordered, and so comes last. */
const ROUTINE = ['Works', 'Movement'] as const;
type Topic = (typeof EVENTS | typeof ROUTINE)[number];

const HALTS: Record<NewsOf<'moved'>['halt'], string> = {
  arrived: '',
  'under-way': '',
  'new-star': ', and stopped at a new star',
  contact: ', and stopped on meeting other ships',
  ally: ', and stopped on meeting an ally',
  'no-drive': ', having no drive',
};

function movedLine({ ship, from, to, halt, left, dropped }: NewsOf<'moved'>): string {
  const went =
    from === to ? `ended where it began, at ${formatHex(to)}` : `moved from ${formatHex(from)} to ${formatHex(to)}`;
  return sentences(
    `${plain(ship)} ${went}${HALTS[halt]}.`,
    left > 0 && `It has ${counted(left, 'step')} to go.`,
    dropped > 0 && `It gave up ${counted(dropped, 'step')} of its course.`,
  );
}

function giftName({ gift }: NewsOf<'gave' | 'received'>): string {
  if ('ship' in gift) return `the ship ${plain(gift.ship)}`;
  return 'world' in gift ? `the world at ${formatHex(gift.world)}` : `tech level ${gift.level}`;
}

function sharedLine({ other, stars, warplines }: NewsOf<'chart-shared'>): string {
  const added = [stars > 0 && counted(stars, 'star'), warplines > 0 && counted(warplines, 'warpline')];
  return `${sideName(other)}'s chart added ${added.filter(Boolean).join(' and ')} to yours.`;
}

function takenLine({ hex, home, stock, techBp, ...world }: NewsOf<'world-taken'>): string {
  return sentences(
    `You took the ${home ? 'home world' : 'world'} at ${formatHex(hex)}: yield ${world.yield}${stock > 0 ? `, with ${stock} BP in stock` : ''}.`,
    techBp > 0 && `What you found there is worth ${techBp} BP of research.`,
  );
}

/** Income has no line of its own: it is told with the empire and its worlds. */
function newsLine(news: Exclude<News, { type: 'income' }>): [Topic, string] {
  const ship = 'ship' in news && plain(news.ship);
  const hex = 'hex' in news && formatHex(news.hex);
  const other = 'other' in news && sideName(news.other);
  switch (news.type) {
    case 'overtaken':
      return ['Orders not carried out', plain(news.reason)];
    case 'eliminated':
      return ['Losses', 'Your empire has fallen.'];
    case 'world-lost':
      return ['Losses', `You lost the ${news.home ? 'home world' : 'world'} at ${hex}.`];
    case 'destroyed':
      return ['Losses', `${ship} was destroyed at ${hex}.`];
    case 'vanished':
      return ['Losses', `${ship} has vanished, and sent no report.`];
    case 'world-taken':
      return ['Gains', takenLine(news)];
    case 'tech':
      return ['Gains', `You reached tech level ${news.level}.`];
    case 'salvage':
      return ['Gains', `An ally scrapped a ship at ${hex}, adding ${news.bp} BP to its stock.`];
    case 'gave':
      return ['Diplomacy', `You gave ${other} ${giftName(news)}.`];
    case 'received':
      return ['Diplomacy', `${other} gave you ${giftName(news)}.`];
    case 'allied':
      return ['Diplomacy', `You and ${other} are now allies. My orders has a button to share your chart.`];
    case 'alliance-offered':
      return [
        'Diplomacy',
        `${other} offered an alliance. It forms if you both order one in the same turn, while your ships share a hex.`,
      ];
    case 'chart-shared':
      return ['Discoveries', sharedLine(news)];
    case 'alliance-broken':
      return ['Diplomacy', news.byUs ? `You ended your alliance with ${other}.` : `${other} ended your alliance.`];
    case 'star-found':
      return ['Discoveries', `A star at ${hex}, which ${news.owned ? 'someone' : 'nobody'} owns.`];
    case 'warpline-charted':
      return ['Discoveries', `A warpline between ${formatHex(news.from)} and ${formatHex(news.to)}.`];
    case 'passed-ally':
      return ['Discoveries', `Ships of your ally ${other}, passed at ${hex}.`];
    case 'built':
      return ['Works', `${ship} was built at ${hex} for ${news.bp} BP.`];
    case 'repaired':
      return ['Works', `${ship} was repaired at ${hex} for ${news.bp} BP.`];
    case 'scrapped':
      return ['Works', `${ship} was scrapped at ${hex}, giving ${news.bp} BP.`];
    case 'researched':
      return ['Works', `The world at ${hex} paid ${news.bp} BP into research.`];
    case 'moved':
      return ['Movement', movedLine(news)];
    case 'loaded':
      return ['Movement', `${ship} picked up ${plain(news.cargo)} at ${hex}.`];
    case 'unloaded':
      return ['Movement', `${ship} dropped ${plain(news.cargo)} at ${hex}.`];
    case 'fell-back':
      return ['Movement', `${ship} fell back from the battle at ${formatHex(news.from)} to ${formatHex(news.to)}.`];
  }
}

type Income = NewsOf<'income'>;

/** A world with more of the player's ships than this counts them, and leaves their names to the list of ships. */
const MOST_NAMED = 3;

export function contactText({ side, warpships, systemships }: Contact): string {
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

export function empireLines(
  { worlds, ships, rules, tech, research, taught, allies, rivals, homesHeld, turn }: View,
  income: Pick<Income, 'bp'> | undefined,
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
    ...(homesHeld <= rivals.length ? [homesText(homesHeld, rivals.length + 1)] : []),
  ];
}

export const EMPIRE = 'Empire';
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
export function reportText(view: View, news: readonly News[], battleViews: readonly BattleView[]): ReportText {
  const turn = view.turn - 1;
  const battles = battleViews.map((battle) => ({ hex: battle.hex, ...battleAccount(battle) }));
  const income = news.find((each) => each.type === 'income');
  const inOrder = news.toSorted((a, b) => Number(a.type === 'fell-back') - Number(b.type === 'fell-back'));
  const newsLines = inOrder.flatMap((each) => (each.type === 'income' ? [] : [newsLine(each)]));
  const about = (name: Topic): [string, string[]] => [
    name,
    newsLines.filter(([topic]) => topic === name).map(([, line]) => line),
  ];
  const sections: [string, string[]][] = [
    [EMPIRE, empireLines(view, income)],
    ...EVENTS.map(about),
    [WORLDS, worldLines(view, income)],
    ['Other worlds where you have ships', visitedLines(view)],
    [SHIPS, view.ships.toSorted(byHex).map((ship) => shipLine(view, ship))],
    ...ROUTINE.map(about),
  ];
  return {
    headline: `${sideName(view.seat)}, ${turn === 0 ? `at the start: ${opening(view)}` : `turn ${turn}: ${highlights(news, battles.length)}`}`,
    sections: sections.filter(([, all]) => all.length > 0).map(([name, all]) => ({ name, value: all.join('\n') })),
    battles,
  };
}
