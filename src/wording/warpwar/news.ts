import { formatHex } from '../../rules/warpwar/hex.js';
import type { News } from '../../rules/warpwar/news.js';
import { counted, plain, sentences } from '../shared/text.js';
import { sideName } from './names.js';

/** In the order of a report, where what needs an answer comes first. */
export const TOPICS = [
  'Orders not carried out',
  'Losses',
  'Gains',
  'Diplomacy',
  'Discoveries',
  'Works',
  'Movement',
] as const;
type Topic = (typeof TOPICS)[number];

type Of<Type extends News['type']> = Extract<News, { type: Type }>;

const HALTS: Record<Of<'moved'>['halt'], string> = {
  arrived: '',
  'under-way': '',
  'new-star': ', and stopped at a new star',
  contact: ', and stopped on meeting other ships',
  ally: ', and stopped on meeting an ally',
  'no-drive': ', having no drive',
};

function movedLine({ ship, from, to, halt, left, dropped }: Of<'moved'>): string {
  const went =
    from === to ? `ended where it began, at ${formatHex(to)}` : `moved from ${formatHex(from)} to ${formatHex(to)}`;
  return sentences(
    `${plain(ship)} ${went}${HALTS[halt]}.`,
    left > 0 && `It has ${counted(left, 'step')} to go.`,
    dropped > 0 && `It gave up ${counted(dropped, 'step')} of its course.`,
  );
}

function giftName({ gift }: Of<'gave' | 'received'>): string {
  if ('ship' in gift) return `the ship ${plain(gift.ship)}`;
  return 'world' in gift ? `the world at ${formatHex(gift.world)}` : `tech level ${gift.level}`;
}

function takenLine({ hex, home, stock, techBp, ...world }: Of<'world-taken'>): string {
  return sentences(
    `You took the ${home ? 'home world' : 'world'} at ${formatHex(hex)}: yield ${world.yield}${stock > 0 ? `, with ${stock} BP in stock` : ''}.`,
    techBp > 0 && `What you found there is worth ${techBp} BP of research.`,
  );
}

/** Income has no line of its own: it is told with the empire and its worlds. */
export function newsLine(news: Exclude<News, { type: 'income' }>): [Topic, string] {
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
      return ['Diplomacy', `You and ${other} are now allies.`];
    case 'alliance-offered':
      return [
        'Diplomacy',
        `${other} offered an alliance. It forms if you both order one in the same turn, while your ships share a hex.`,
      ];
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
