import type { Game, Settings } from '../../rules/core/game.js';
import {
  type Attack,
  type AttackOdds,
  type AttackResult,
  BASE_DICE,
  type DiceModifier,
  type Pool,
  shotsLeft,
} from '../../rules/fighters/attack.js';
import type { FighterManoeuvre } from '../../rules/fighters/movement.js';
import { isDogfightOnMap } from '../../rules/fighters/order.js';
import type { Reaction, ReactRange } from '../../rules/fighters/reaction.js';
import type { AttackOrder, Fired, Shot } from '../../rules/fighters/shots.js';
import { type FighterSighting, reachOf } from '../../rules/fighters/sighting.js';
import type { Fighter } from '../../rules/fighters/state.js';
import { HIT_FACE, type Landing, type OpenVolley, type VolleyLanded } from '../../rules/fighters/volleys.js';
import { inchesText } from '../map/spots.js';
import { facesOf, percent } from '../shared/dice.js';
import { counted, HOUSE_RULE, lines, nameOf, outOf, sentences, signed } from '../shared/text.js';

export const MANOEUVRE_NAMES: Record<FighterManoeuvre, string> = { flip: 'Flip', 'side-sweep': 'Side Sweep' };

const isHit = (face: number): boolean => face === HIT_FACE;

function modifierText({ reason, dice, house }: DiceModifier, { range }: Attack): string {
  const words = {
    range: `${range} range`,
    sustained: 'sustained targeting',
    'low-blocks': 'low on blocks',
    manoeuvre: 'after a manoeuvre',
    'extra-guns': 'extra guns',
    modifier: 'modifier',
    minimum: 'to the minimum',
  };
  return `${signed(dice)} ${words[reason]}${house ? HOUSE_RULE : ''}`;
}

function poolLine(attack: Attack, { modifiers, perShot, dice }: Pool): string {
  const parts = [`${BASE_DICE} basic`, ...modifiers.map((modifier) => modifierText(modifier, attack))].join(', ');
  const shots = attack.shots > 1 ? `, as ${attack.shots} shots of ${perShot}` : '';
  return `${counted(dice, 'die', 'dice')}${shots}${modifiers.length > 0 ? `: ${parts}` : ''}.`;
}

export function blocksLine(before: Fighter, after: Fighter): string {
  if (after.stats.destroyed) return `${nameOf(after)} is destroyed.`;
  const { left } = after.stats.blocks;
  const blocks =
    left === before.stats.blocks.left
      ? `still has ${outOf(after.stats.blocks)} blocks`
      : `goes from ${before.stats.blocks.left} to ${counted(left, 'block')}`;
  return `${nameOf(after)} ${blocks}${left === 0 ? ', and is on emergency power: it has no guns, and must flee to the edge it came in by' : ''}.`;
}

function landingLines(landing: Landing): (string | false)[] {
  const { target, after, rear, suddenFaces, saveOn, saveFaces, blocksLost } = landing;
  return [
    suddenFaces.length > 0 && `Sudden death for ${counted(suddenFaces.length, 'hit')}: ${facesOf(suddenFaces, isHit)}.`,
    saveOn !== undefined && `Saves on ${saveOn}+${HOUSE_RULE}: ${facesOf(saveFaces, (face) => face >= saveOn)}.`,
    sentences(rear && blocksLost > 0 && 'Rear hits cost 2 blocks each.', blocksLine(target, after)),
  ];
}

function choicesLine({ volley, choices }: OpenVolley): string {
  const kept = volley.waiting ? 'rolling saves' : 'as it stands';
  const chances = choices.map(
    ({ traded, killChance }) => `${percent(killChance)} ${traded === 0 ? kept : `trading ${counted(traded, 'hit')}`}`,
  );
  return `Chance of a kill: ${chances.join(', ')}.`;
}

function shotsLine(fighter: Fighter, settings: Settings): string {
  const left = shotsLeft(fighter, settings);
  const house = fighter.stats.energy === 'red' ? '' : HOUSE_RULE;
  return `${nameOf(fighter)} has ${left === 0 ? 'no shots' : counted(left, 'shot')} left this turn${house}.`;
}

function tradingNote({ sudden }: Attack): string {
  return sudden ? ` trading up to ${counted(sudden, 'hit')}` : '';
}

function attackOutcome({ target }: Attack, { hits, landing }: AttackResult): string {
  const count = hits === 0 ? 'No hits' : counted(hits, 'hit');
  return landing?.after.stats.destroyed ? `${count}: ${nameOf(target)} is destroyed` : count;
}

export function attackLine(attack: Attack, result: AttackResult): string {
  const { landing } = result;
  return sentences(
    `${nameOf(attack.attacker)} fired ${counted(result.faces.length, 'die', 'dice')} at ${nameOf(attack.target)}: ${counted(result.hits, 'hit')}.`,
    landing && blocksLine(landing.target, landing.after),
  );
}

export function attackText(
  attack: Attack,
  pool: Pool,
  odds: AttackOdds,
  result: AttackResult,
  open: OpenVolley | undefined,
  settings: Settings,
  measured: string | undefined,
): string {
  const { spent, faces, landing } = result;
  return lines(
    `**${attackOutcome(attack, result)}**`,
    `${nameOf(spent)} fires at ${nameOf(attack.target)}${attack.rear ? ' from the rear' : ''}${faces.length > 0 ? `: ${facesOf(faces, isHit)}` : ''}.`,
    measured,
    poolLine(attack, pool),
    `The chance of a hit was ${percent(odds.hit)}, and of a kill ${percent(odds.kill)}${tradingNote(attack)}.`,
    ...(landing ? landingLines(landing) : []),
    open?.volley.waiting && `${nameOf(attack.target)} has armour: roll its saves, or trade hits for sudden death.`,
    open && choicesLine(open),
    shotsLine(spent, settings),
  );
}

function distanceText(inches: number): string {
  const figure = inchesText(inches);
  return `${figure} ${figure === '1' ? 'inch' : 'inches'}`;
}

/** What the map gives, and any figure that was typed in its place. */
export function sightingLine({ inches, range, inArc, rear }: FighterSighting, typed: AttackOrder): string {
  const facts = [
    distanceText(inches),
    range ? `${range} range` : 'out of range',
    !inArc && 'out of arc',
    rear && 'from the rear',
  ];
  const given = [
    typed.range && `${typed.range} range`,
    typed.rear !== undefined && (typed.rear ? 'from the rear' : 'not from the rear'),
  ].filter(Boolean);
  return sentences(
    `On the map: ${facts.filter(Boolean).join(', ')}${HOUSE_RULE}.`,
    given.length > 0 && `What was typed counts: ${given.join(', ')}.`,
  );
}

export function shotLine({ attack: { target, range, rear }, sighting, pool, odds }: Shot): string {
  return `${nameOf(target)} (${outOf(target.stats.blocks)}): ${distanceText(sighting.inches)}, ${range}${rear ? ', rear' : ''}. ${counted(pool.dice, 'die', 'dice')}, ${percent(odds.hit)} to hit, ${percent(odds.kill)} to kill.`;
}

export function reactOrderOutcome(fighter: Fighter, range: ReactRange): string {
  if (range === 'never') return `${nameOf(fighter)} holds its fire while enemies move`;
  return `${nameOf(fighter)} reacts at ${range} range`;
}

export function reactOrderLines(game: Game, range: ReactRange): (string | false)[] {
  if (range === 'never') return [];
  return [
    `Once its own move is over, it fires one saved shot at each enemy that ends an increment in its arc within ${distanceText(reachOf(range, game.settings))}${HOUSE_RULE}.`,
    !isDogfightOnMap(game) && 'That begins with a dogfight on the map: `/map start`, then `/fighter setup`.',
  ];
}

/** For a button. */
export function shotLabel({ attack: { target, shots, rear }, odds }: Shot): string {
  return `Fire ${shots > 1 ? `${shots} ` : ''}at ${target.name}${rear ? ', rear' : ''} (${Math.round(odds.hit * 100)}%)`;
}

export function firedLine({ attack, odds, result }: Fired): string {
  const { attacker, target, range, rear, shots } = attack;
  const { faces, hits, landing, volley } = result;
  return sentences(
    `${nameOf(attacker)} fires ${shots > 1 ? `${shots} shots ` : ''}at ${nameOf(target)}${rear ? ' from the rear' : ''}, at ${range} range (${percent(odds.hit)} to hit)${HOUSE_RULE}${faces.length > 0 ? `: ${facesOf(faces, isHit)}` : ''}.`,
    hits === 0 ? 'No hits.' : `**${counted(hits, 'hit')}.**`,
    ...(landing ? landingLines(landing) : []),
    volley && 'Sudden death is open.',
  );
}

export function reactionLine({ attack, sighting, pool, result }: Reaction): string {
  const { attacker, target, range, rear } = attack;
  const { faces, hits, landing } = result;
  return sentences(
    `${nameOf(attacker)} fires a saved shot at ${nameOf(target)}${rear ? ' from the rear' : ''}, at ${range} range (${distanceText(sighting.inches)})${HOUSE_RULE}${faces.length > 0 ? `: ${facesOf(faces, isHit)}` : ''}.`,
    pool.modifiers.length > 0 && poolLine(attack, pool),
    `${hits === 0 ? 'No hits' : counted(hits, 'hit')}.`,
    ...(landing ? landingLines(landing) : []),
  );
}

export function attackPreview(
  attack: Attack,
  pool: Pool,
  odds: AttackOdds,
  allTraded: AttackOdds,
  measured: string | undefined,
): string {
  return lines(
    `**${percent(odds.hit)} chance of a hit**`,
    `${nameOf(attack.attacker)} would fire at ${nameOf(attack.target)}${attack.rear ? ' from the rear' : ''} with ${poolLine(attack, pool)}`,
    measured,
    `The chance of a kill is ${percent(odds.kill)}${attack.target.stats.armour ? ` after saves${HOUSE_RULE}` : ''}${tradingNote(attack)}, or ${percent(allTraded.kill)} trading every hit for sudden death.`,
  );
}

export function landedText({ attacker, landing, killChance, blocksBack }: VolleyLanded): string {
  const { after, blocksLost, hits } = landing;
  const survival =
    blocksBack > 0
      ? `survives, and gets ${counted(blocksBack, 'block')} back`
      : `loses ${blocksLost === 0 ? 'no blocks' : counted(blocksLost, 'block')}`;
  const outcome = after.stats.destroyed ? 'is destroyed' : survival;
  return lines(
    `**${nameOf(after)} ${outcome}**`,
    `${counted(hits, 'hit')} from ${nameOf(attacker)}.`,
    ...landingLines(landing),
    `The chance of a kill was ${percent(killChance)}.`,
  );
}

export function landedLine({ attacker, landing, killChance }: Omit<VolleyLanded, 'type'>): string {
  return sentences(
    `${counted(landing.hits, 'hit')} from ${nameOf(attacker)} on ${nameOf(landing.target)}, with a ${percent(killChance)} chance of a kill.`,
    ...landingLines(landing),
  );
}

export function openVolleyLine(open: OpenVolley): string {
  const { volley, attacker, target } = open;
  const state = volley.waiting ? 'saves or sudden death are still to roll' : 'sudden death is still open';
  return `${counted(volley.hits, 'hit')} from ${nameOf(attacker)} on ${nameOf(target)}: ${state}. ${choicesLine(open)}`;
}
