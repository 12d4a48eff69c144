import type { EventSummary } from '../../command/game-ui.js';
import {
  type BreakdownDue,
  type EndOfTurnEvent,
  type EnginesDue,
  keepsImpulsePoint,
  type NewSpeed,
  type ReadingMatters,
} from '../../rules/aces/end-of-turn.js';
import { atTranswarp, orderedSpeed, warpBoxes } from '../../rules/aces/engines.js';
import { type ImpulseCall, type Mover, roundsOf } from '../../rules/aces/impulses.js';
import type { AcesDue, AcesEvent } from '../../rules/aces/index.js';
import { type Exemption, HARMLESS_SPEED, type OpenLink, type Release } from '../../rules/aces/links.js';
import { takesOrders } from '../../rules/aces/orders.js';
import { breakdownRating } from '../../rules/aces/stats.js';
import { isLastImpulse } from '../../rules/core/clock.js';
import { type Game, shipsOf, type TurnEvent } from '../../rules/core/game.js';
import { facesOf, percent } from '../shared/dice.js';
import { changesOf } from '../shared/ships.js';
import { type ByType, counted, figureOf, HOUSE_RULE, lines, nameOf, sentences } from '../shared/text.js';
import { breakdownText, effectLines, hetText, internalsText, lockoutLine, recoveryLine } from './breakdown.js';
import { notationOf, revealedLine, sealedLine } from './speed.js';

const EXEMPTIONS: Record<Exemption, string> = {
  standard: 'Neither is at transwarp, so neither rolls.',
  slow: `That is ${HARMLESS_SPEED} or less, so neither rolls.`,
  cooperating:
    'They keep pace, so neither rolls as long as they go the same way. If they do not, press Stop cooperating.',
  adrift: 'The held ship generates no movement, so it does not roll.',
};

export function openLinkLine({ pair: { holder, held, link, combined, sealed }, grouped, exemption }: OpenLink): string {
  if (sealed)
    return `${nameOf(holder)} holds ${nameOf(held)}${link.willing ? ', which cooperates and must go the same way' : ''}.`;
  return sentences(
    `${nameOf(holder)} holds ${nameOf(held)}${link.willing ? ', which cooperates,' : ''} at a combined speed of ${combined}.`,
    grouped ? 'The link is one of a group, which has no exemptions at transwarp.' : exemption && EXEMPTIONS[exemption],
  );
}

export function releaseOutcome({ pair }: Release): string {
  return `The link from ${nameOf(pair.holder)} to ${nameOf(pair.held)} is released`;
}

export function releaseDetail({ pair, rolls }: Release): string {
  const slow = pair.sealed ? `${HARMLESS_SPEED} or less` : pair.combined;
  if (rolls.length === 0)
    return pair.combined > HARMLESS_SPEED ? '' : `The combined speed was ${slow}, so nobody rolls.`;
  return lines(
    `The combined speed was ${pair.sealed ? '' : `${pair.combined}, `}above ${HARMLESS_SPEED}.`,
    ...rolls.map(breakdownText),
  );
}

const hexes = (count: number): string => counted(count, 'hex', 'hexes');

/** Rounds with the same ships are listed once, with how many there are. */
function extraRounds(movers: readonly Mover[]): string[] {
  const rounds = roundsOf(movers).slice(1);
  const sizes = [...new Set(rounds.map(({ length }) => length))];
  return sizes.map((size) => {
    const alike = rounds.filter(({ length }) => length === size);
    return `${alike[0]?.map(({ ship }) => nameOf(ship)).join(', ')}${alike.length > 1 ? ` (${alike.length} times)` : ''}`;
  });
}

function callText({ movers }: ImpulseCall): string {
  if (movers.length === 0) return 'No ship moves.';
  const extra = extraRounds(movers);
  return lines(
    ...movers.map(
      ({ ship, speed, hexes: count }, index) =>
        `${index + 1}. ${nameOf(ship)} moves ${hexes(count)} (speed ${notationOf(speed)})`,
    ),
    extra.length > 0 &&
      movers.length > 1 &&
      `One hex each in that order, and then one at a time: ${extra.join('; then ')}.`,
  );
}

/** The moves of impulses that were skipped, added up. */
function skippedLine(calls: readonly ImpulseCall[]): string | undefined {
  const totals = new Map<string, number>();
  for (const { ship, hexes: count } of calls.flatMap(({ movers }) => movers))
    totals.set(nameOf(ship), (totals.get(nameOf(ship)) ?? 0) + count);
  if (totals.size === 0) return undefined;
  const span =
    calls.length > 1 ? `impulses ${calls[0]?.impulse} to ${calls.at(-1)?.impulse}` : `impulse ${calls[0]?.impulse}`;
  return `First, for ${span}: ${[...totals].map(([name, count]) => `${name} ${hexes(count)}`).join(', ')}.`;
}

const WHY: Record<BreakdownDue['why'], string> = {
  emergency: 'above emergency speed',
  link: 'in a tractor link',
  group: 'linked as a group',
  scar: 'scarred, at transwarp',
};

function overspeedOf({ ship, drive, sealed }: EnginesDue): string {
  if (sealed) return `${nameOf(ship)}, at an unsafe speed`;
  if (ship.strained) return `${nameOf(ship)}, at an unsafe speed for part of the turn`;
  const why = orderedSpeed(ship) > drive.safe ? `above its safe speed of ${drive.safe}` : 'cloaked at transwarp';
  return `${nameOf(ship)}, at ${orderedSpeed(ship)} and ${why}`;
}

function subjectOf({ ships, why }: BreakdownDue): string {
  return `${ships.map(nameOf).join(', ')} (${WHY[why]})`;
}

function readingLine({ ship, drive, other, otherwise }: ReadingMatters): string {
  const verdict = { safe: 'safe', unsafe: 'unsafe, with no breakdown roll', emergency: 'above emergency speed' }[
    otherwise
  ];
  return `${nameOf(ship)} has a safe speed of ${drive.safe}. On the other reading of \`aces.safe-speed\` it would be ${other.safe}, and ${orderedSpeed(ship)} would count as ${verdict}.`;
}

function enginesDueLine(due: EnginesDue): string {
  const { engines, each, any } = due.risk;
  return `${overspeedOf(due)}, will roll for ${counted(engines.length, 'engine')}: ${percent(each)} each, ${percent(any)} that any fails.`;
}

function newSpeedLine({ ship, cutTo, to, sealed }: NewSpeed): string {
  if (sealed) return `${nameOf(ship)} starts the turn at speed ${Math.abs(to) + Number(keepsImpulsePoint(ship))}.`;
  const why = [
    cutTo !== undefined && `cut to its emergency speed of ${cutTo}`,
    to !== cutTo && (atTranswarp(ship) ? 'scaled for lost warp boxes' : 'its top standard speed now'),
  ];
  return `${nameOf(ship)} slows from ${figureOf(orderedSpeed(ship))} to ${figureOf(to)}: ${why.filter(Boolean).join(', then ')}.`;
}

function enginesRolledText({ due, rolls, before }: EndOfTurnEvent & { type: 'engines-rolled' }): string {
  const { faces, failures, after } = rolls;
  const outcome = after.stats.destroyed
    ? '**it breaks up and explodes**'
    : failures.length === 0
      ? 'they hold'
      : `**${counted(failures.length, 'engine fails', 'engines fail')}**`;
  return lines(
    `${overspeedOf(due)}, rolls ${facesOf(faces, (face) => face >= due.risk.failsOn)} for its engines: ${outcome}. The risk was ${percent(due.risk.any)}.`,
    ...failures.map(
      ({ engine, internal }) =>
        `- A ${engine.place} warp box, ${internalsText(internal ? [internal] : [])}, and an excess hit.`,
    ),
    failures.length > 0 && !after.stats.destroyed && `- Now: ${changesOf(before, after).join(', ')}.`,
  );
}

function breakdownRolledText({ due, face, casualties }: EndOfTurnEvent & { type: 'breakdown-rolled' }): string {
  return lines(
    `${subjectOf(due)} rolled ${face} against ${breakdownRating.format(due.rating)}: ${casualties.length > 0 ? '**breakdown**' : 'no breakdown'}. The risk was ${percent(due.chance)}.`,
    ...casualties.flatMap(({ before, after, effects }) => [
      due.ships.length > 1 && `${nameOf(after)}:`,
      ...effectLines(before, after, effects),
      after.stats.destroyed && `- **${nameOf(after)} is destroyed.**`,
    ]),
  );
}

const ROLLS_READ_AT_A_GLANCE = 3;

/** A line to head a report with many rolls, which may be too long to show whole. */
function rollsSummary(events: readonly EndOfTurnEvent[]): string | undefined {
  const engines = events.flatMap((event) => (event.type === 'engines-rolled' ? event.rolls : []));
  const breakdowns = events.flatMap((event) => (event.type === 'breakdown-rolled' ? event : []));
  if (engines.length + breakdowns.length <= ROLLS_READ_AT_A_GLANCE) return undefined;
  const casualties = breakdowns.flatMap((event) => event.casualties);
  const destroyed = [...engines, ...casualties].filter(({ after }) => after.stats.destroyed);
  return sentences(
    `${counted(engines.length + breakdowns.length, 'check')}:`,
    `${counted(engines.filter(({ failures }) => failures.length > 0).length, 'ship')} with engine damage,`,
    `${counted(casualties.length, 'breakdown')}, ${destroyed.length} destroyed.`,
  );
}

export const ACES_DUE_LINES: ByType<AcesDue> = {
  sealed: sealedLine,
  lockout: lockoutLine,
  link: openLinkLine,
  'engines-due': enginesDueLine,
  'breakdown-due': (due) =>
    `${subjectOf(due)} will roll for a breakdown, against ${breakdownRating.format(due.rating)}: ${percent(due.chance)}.`,
  'reading-matters': readingLine,
};

export const ACES_EVENT_LINES: ByType<AcesEvent> = {
  revealed: revealedLine,
  'impulse-call': callText,
  'new-leg': ({ ship, speed }) => `${nameOf(ship)} changes to speed ${speed}.`,
  'interference-over': ({ ship }) => `${nameOf(ship)} is clear of transwarp interference.`,
  recovery: recoveryLine,
  het: hetText,
  'crossed-edge': ({ ship }) => `**${nameOf(ship)} crosses the edge of the map**, and has left the battle.`,
  'link-broken': ({ range, release }) =>
    lines(
      `The link from ${nameOf(release.pair.holder)} to ${nameOf(release.pair.held)} breaks ${range === undefined ? "at the map's edge" : `at range ${range}${HOUSE_RULE}`}.`,
      release.rolls.length > 0 && releaseDetail(release),
    ),
  released: (event) => lines(`${releaseOutcome(event)}.`, releaseDetail(event)),
  'engines-rolled': enginesRolledText,
  'breakdown-rolled': breakdownRolledText,
  'reading-matters': (event) => `-# ${readingLine(event)}`,
  'doubling-paid': ({ before, after }) =>
    `${nameOf(after)} pays for doubling its engines${HOUSE_RULE}: ${changesOf(before, after).join(', ')}.`,
  'new-speed': newSpeedLine,
};

/** Of several impulses only the last is called in full. */
export function summariseAces(events: readonly TurnEvent[]): EventSummary {
  const skipped = events.filter((event) => event.type === 'impulse-call').slice(0, -1);
  const rolls = events.filter((event) => event.type === 'engines-rolled' || event.type === 'breakdown-rolled');
  const heading = events[0]?.type === 'revealed' && 'The speed orders are revealed:';
  return { lines: [rollsSummary(rolls), skippedLine(skipped), heading], covers: events.slice(0, skipped.length) };
}

/** Only a turn in impulses needs telling: there the next press closes the chance to fire, or to give a speed. */
export function acesPrompt(game: Game, before: Game): string | false {
  const ships = shipsOf(game, 'starship').filter(({ stats }) => !stats.destroyed);
  if (ships.length === 0 || game.ruleSet === 'xon') return false;
  if (game.map?.battle === 'over') return false;
  if (game.map && game.clock.now === 0) return 'Give each ship a `/speed` and a course with `/move`, then press Ready.';
  if (isLastImpulse(game.clock.now)) return 'This is the last impulse: settle its fire before the turn ends.';
  return (
    before.clock.step === 'impulse' &&
    ships.some((ship) => warpBoxes(ship) > 0 && takesOrders(game, ship)) &&
    'Give new speeds with `/speed` before the first impulse. A ship with no order keeps its speed.'
  );
}
