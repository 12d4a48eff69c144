import { type Exemption, HARMLESS_SPEED, type OpenLink, type Release } from '../../rules/aces/links.js';
import { lines, nameOf, sentences } from '../shared/text.js';
import { breakdownText } from './breakdown.js';

const EXEMPTIONS: Record<Exemption, string> = {
  standard: 'Neither is at transwarp, so neither rolls.',
  slow: `That is ${HARMLESS_SPEED} or less, so neither rolls.`,
  cooperating: 'They keep pace, so neither rolls.',
  adrift: 'The held ship generates no movement, so it does not roll.',
};

export function openLinkLine({ pair: { holder, held, link, combined }, grouped, exemption }: OpenLink): string {
  return sentences(
    `${nameOf(holder)} holds ${nameOf(held)}${link.willing ? ', which cooperates,' : ''} at a combined speed of ${combined}.`,
    grouped ? 'The link is one of a group, which has no exemptions at transwarp.' : exemption && EXEMPTIONS[exemption],
  );
}

export function releaseOutcome({ pair }: Release): string {
  return `The link from ${nameOf(pair.holder)} to ${nameOf(pair.held)} is released`;
}

export function releaseDetail({ pair, rolls }: Release): string {
  const speed = `The combined speed was ${pair.combined}`;
  if (rolls.length === 0) return pair.combined > HARMLESS_SPEED ? '' : `${speed}, so nobody rolls.`;
  return lines(`${speed}, above ${HARMLESS_SPEED}.`, ...rolls.map(breakdownText));
}
