import type { Starship } from '../../rules/starships/starship.js';
import { type BeamEvent, damageOver, type EscapeAttempt, escapeCostOf, type OpenBeam } from '../../rules/xon/escape.js';
import { batteryCharge } from '../../rules/xon/power.js';
import { type ActiveTractor, type BeamUse, PANEL_POWER, type TractorShot } from '../../rules/xon/tractor.js';
import { percent } from '../shared/dice.js';
import { type ByType, counted, lines, nameOf, outOf, plain, sentences } from '../shared/text.js';

const VERBS = { tow: 'tows', grab: 'grabs', repel: 'repels', push: 'pushes off' };

function beamUseText({ holder, held, mode }: BeamUse): string {
  return `${nameOf(holder)} ${VERBS[mode]} ${nameOf(held)}`;
}

function beamName({ holder, held, mode }: ActiveTractor): string {
  return `The ${mode} from ${nameOf(holder)} on ${nameOf(held)}`;
}

export function shotOutcome({ beamUse, hit }: TractorShot): string {
  if (!hit) return `${nameOf(beamUse.holder)} misses ${nameOf(beamUse.held)}`;
  return beamUse.hexes === undefined
    ? beamUseText(beamUse)
    : `${beamUseText(beamUse)} by ${counted(beamUse.hexes, 'hex', 'hexes')}`;
}

/** `after` is the holder once it has fired. */
export function shotDetail(
  { beamUse, cost, roll, hit }: TractorShot,
  after: Starship,
  spare: number,
  unrolled: string,
): string {
  const { holder, held, mode, stationary } = beamUse;
  const share = Math.ceil((held.stats.weight * 1000) / holder.stats.weight) / 10;
  const lasting = mode === 'tow' || mode === 'grab';
  const upgrade = cost.upgrades > 0 ? `, with ${cost.upgrades} for the upgrade` : '';
  return lines(
    roll
      ? `d10: ${roll.face}, needing ${roll.needed} or less at range ${roll.range}. The chance to hit was ${percent(roll.needed / 10)}.`
      : unrolled,
    `${nameOf(held)} is ${share}% of its weight${stationary && mode === 'grab' ? ', and stationary' : ''}: ${counted(cost.points, 'beam point')}.`,
    `Type ${holder.stats['tractor-type']}: ${cost.power} power${lasting ? ' each phase' : ''}${upgrade}, of ${spare} to spare.`,
    after.batteryDrain !== holder.batteryDrain && `Its batteries now hold ${batteryCharge(after)}.`,
    cost.power > PANEL_POWER && `-# That is above the ${PANEL_POWER} that the control panel has room for.`,
    hit && lasting && 'Neither ship can go to warp while the beam is on.',
  );
}

export function escapeOutcome({ tractor }: EscapeAttempt): string {
  return `${nameOf(tractor.held)} needs ${counted(tractor.beam.escape?.phases ?? 0, 'phase')} to break the ${tractor.mode}`;
}

function crewLine({ tractor, crew }: EscapeAttempt): string | undefined {
  if (!crew) return undefined;
  const passed = crew.face <= crew.rating;
  return sentences(
    `The crew of ${nameOf(tractor.holder)} rolls ${crew.face} against ${crew.rating}, a ${percent(crew.rating / 100)} chance:`,
    !passed && 'it cannot switch to a grab.',
    passed &&
      (crew.fault
        ? `it passes, but cannot grab. ${plain(crew.fault.reason)}`
        : 'it may switch to a grab in this phase.'),
  );
}

export function escapeDetail(attempt: EscapeAttempt): string {
  const { tractor, strain, face } = attempt;
  const { die, extra } = strain;
  const damage = damageOver(strain, face + extra);
  const { left } = tractor.held.stats.superstructure;
  return lines(
    `d${die}: ${face}${extra > 0 ? `, +${extra} as ${nameOf(tractor.holder)} is ${counted(extra, 'class', 'classes')} above it` : ''}. Each of ${1 + extra} to ${die + extra} phases had a ${percent(1 / die)} chance.`,
    sentences(
      `It pulls away at ${tractor.mode === 'tow' ? 'half' : 'full'} impulse,`,
      damage > 0
        ? `losing ${strain.damage} superstructure every second phase: ${damage} of its ${left}.`
        : 'and takes no damage.',
      damage >= left && '**That will destroy it.**',
    ),
    crewLine(attempt),
  );
}

export function openBeamLine({ tractor }: Pick<OpenBeam, 'tractor'>): string {
  const attempt = tractor.beam.escape;
  return sentences(
    `${beamUseText(tractor)}, for ${tractor.cost.power} power a phase.`,
    attempt &&
      `${nameOf(tractor.held)} breaks free in ${counted(attempt.phases - attempt.done, 'phase')}, losing ${escapeCostOf(tractor).damage} superstructure every second phase.`,
  );
}

function escapeLine({ tractor, done, phases, after }: BeamEvent & { type: 'escape-phase' }): string {
  const { superstructure, destroyed } = after.stats;
  const was = tractor.held.stats.superstructure.left;
  const loss = superstructure.left < was && `Superstructure ${was} → ${outOf(superstructure)}.`;
  if (destroyed)
    return sentences(`**${nameOf(after)} is destroyed** as it pulls away from ${nameOf(tractor.holder)}.`, loss);
  return sentences(
    done === phases
      ? `**${nameOf(after)} breaks free** of ${nameOf(tractor.holder)}.`
      : `${nameOf(after)} pulls away from ${nameOf(tractor.holder)}: phase ${done} of ${phases}.`,
    loss,
  );
}

export const BEAM_EVENT_LINES: ByType<BeamEvent> = {
  'beam-upkeep': ({ tractor: { holder, held, mode, cost } }) =>
    `${nameOf(holder)} spends ${cost.power} ${holder.aux ? 'from its batteries' : 'power'} to ${mode} ${nameOf(held)}.`,
  'beam-failed': ({ tractor }) => `**${beamName(tractor)} fails** for want of ${tractor.cost.power} power.`,
  'escape-stalled': ({ tractor: { holder, held } }) =>
    `${nameOf(held)} has no impulse power, and stops pulling away from ${nameOf(holder)}.`,
  'escape-phase': escapeLine,
  'beam-cut': ({ tractor }) => `${beamName(tractor)} ends.`,
};
