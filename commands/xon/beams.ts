import { action, buildOutcome, type Context, type Outcome } from '../../src/command/action.js';
import { choice, text } from '../../src/command/options.js';
import type { Button } from '../../src/command/reply.js';
import { type Game, shipById } from '../../src/rules/core/game.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { startEscape } from '../../src/rules/xon/escape.js';
import {
  beamBetween,
  checkBeamChange,
  fireBeam,
  type Hold,
  holdOf,
  maySwitchToGrab,
  sparePower,
  withBeam,
  withoutBeam,
} from '../../src/rules/xon/tractor.js';
import type { Pull } from '../../src/rules/xon/tractor-chart.js';
import { requireAct } from '../../src/table/permissions.js';
import { nameOf } from '../../src/wording/shared/text.js';
import {
  breakoutDetail,
  breakoutOutcome,
  openBeamLine,
  shotDetail,
  shotOutcome,
} from '../../src/wording/xon/tractors.js';
import { nextPhaseButtons } from './options.js';

// Tractor beams under XON.

const CHOICES = ['escape', 'grab', 'stop', 'release'] as const;

export function beamButtons(game: Game, hold: Hold): Button[] {
  const { id, escape: attempt } = hold.beam;
  const button = (label: string, step: (typeof CHOICES)[number]): Button => ({
    label,
    action: 'tractor choose',
    options: { beam: id, step },
  });

  return [
    ...(maySwitchToGrab(game, hold) ? [button('Switch to a grab', 'grab')] : []),
    attempt ? button('Stop pulling', 'stop') : button('Escape', 'escape'),
    button('Release', 'release'),
  ];
}

export function useBeam(pull: Pull, range: number | undefined, willing: boolean, context: Context): Outcome {
  const { game: before, dice, newId, anyway, again } = context;
  const { holder, held } = pull;
  checkBeamChange(before, pull, anyway);
  const present = beamBetween(before, holder, held);
  const aimed = present?.escape ? { ...pull, stationary: false } : pull;
  const { game, shot } = fireBeam(before, aimed, { range: range ?? 1, willing, anyway }, newId(), dice);
  const beam = beamBetween(game, holder, held);
  const unrolled = `${nameOf(held)} is ${present ? 'already held' : 'willing'}, so there is no roll to hit.`;
  return buildOutcome(
    game,
    shotOutcome(shot),
    [
      shotDetail(shot, shipById(game, holder.id, 'starship'), sparePower(before, holder, held), unrolled),
      present && !beam && `That ends the ${present.mode}.`,
      present?.escape && beam && `${nameOf(held)} must begin its escape again.`,
      shot.roll && range === undefined && '-# No range was given, so it is taken as 1.',
    ],
    beam ? beamButtons(game, holdOf(game, beam)) : shot.hit ? [] : [again('Try again', { rolled: undefined })],
  );
}

export function escapeHold(hold: Hold, { game: before, dice, anyway }: Context): Outcome {
  const { game, breakout } = startEscape(before, hold, anyway, dice);
  return buildOutcome(
    game,
    breakoutOutcome(breakout),
    [breakoutDetail(breakout)],
    [...nextPhaseButtons(game), ...beamButtons(game, breakout.hold)],
  );
}

export function releaseHold({ beam, holder, held, cost }: Hold, { game }: Context): Outcome {
  return buildOutcome(withoutBeam(game, beam), `${nameOf(holder)} releases ${nameOf(held)}`, [
    `That frees ${cost.power} power.`,
  ]);
}

export const choose = action({
  name: 'tractor choose',
  description: 'Take the next step with a tractor beam',
  options: { beam: text('The beam'), step: choice('The step', CHOICES) },
  run({ beam: id, step }, context) {
    const { game, player } = context;
    const beam = game.beams.find((each) => each.id === id);
    if (!beam) throw new Refusal('That tractor beam is off.', '/turn show lists the beams that are on.');
    const hold = holdOf(game, beam);
    const { holder, held } = hold;
    requireAct(game, player, step === 'grab' || step === 'release' ? holder : held);
    if (step === 'release') return releaseHold(hold, context);
    if (step === 'escape') return escapeHold(hold, context);
    if (step === 'grab') return useBeam({ holder, held, mode: 'grab', stationary: false }, undefined, false, context);
    if (!beam.escape) throw new Refusal(`${held.name} is not pulling away.`, '/tractor escape starts an attempt.');
    const resting = { ...hold, beam: { ...beam, escape: undefined } };
    const detail = openBeamLine({ hold: resting });
    return buildOutcome(
      withBeam(game, resting.beam),
      `${nameOf(held)} stops pulling away`,
      [detail],
      beamButtons(game, resting),
    );
  },
});
