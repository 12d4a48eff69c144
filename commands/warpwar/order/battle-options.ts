import {
  choice,
  detailed,
  type Input,
  integer,
  type Option,
  optional,
  parsed,
  picked,
  type Suggest,
  text,
} from '../../../src/command/options.js';
import type { Suggestion } from '../../../src/command/reply.js';
import type { Typed } from '../../../src/command/request.js';
import { oneOf, quote, Refusal, tried } from '../../../src/rules/core/refusal.js';
import { foldKeyword } from '../../../src/rules/core/spelling.js';
import { sum } from '../../../src/rules/dice/dice.js';
import { draftOf, isEngaged, roundAhead, type Unit, unitsOf } from '../../../src/rules/warpwar/battle/seal.js';
import { TACTICS } from '../../../src/rules/warpwar/battle/state.js';
import {
  ALL_SHIPS,
  battleFor,
  FIGHTERS,
  literalOrder,
  powerLeft,
  unitsNamed,
} from '../../../src/rules/warpwar/battle/typed-orders.js';
import { type BattleView, enemiesOf } from '../../../src/rules/warpwar/battle/view.js';
import { formatCondition } from '../../../src/rules/warpwar/design.js';
import { formatHex } from '../../../src/rules/warpwar/hex.js';
import type { CampaignShip } from '../../../src/rules/warpwar/ship.js';
import type { View } from '../../../src/rules/warpwar/view.js';
import { counted } from '../../../src/wording/shared/text.js';
import { unitDetail } from '../../../src/wording/warpwar/battle-orders.js';
import { shipOffers, suggestingFrom, withoutDetail } from './choices.js';
import { stamp, suggesting } from './context.js';

/** A missile or fighter may pick any drive. These are the ones offered. */
const FREE_DRIVES = Array.from({ length: 12 }, (_, place) => place + 1);

function valuesOf(options: Typed): Typed {
  return Object.fromEntries(Object.entries(options).map(([name, text]) => [name, withoutDetail(text) || undefined]));
}

function inBattle(offers: (battle: BattleView, view: View) => Suggestion[]): Suggest {
  return suggestingFrom((view, options) => offers(battleFor(view, valuesOf(options)), view));
}

const suggestBattles = suggestingFrom(({ battles }) =>
  battles.filter(isEngaged).map((each) => detailed(formatHex(each.hex), `round ${roundAhead(each)}`)),
);

/** In each battle, the ships that have no order yet come first. */
function unitOffers(view: View, battle: BattleView): Suggestion[] {
  const { orders } = draftOf(view, battle);
  const units = unitsOf(battle);
  const ships = (ordered: boolean): CampaignShip[] =>
    units.flatMap(({ tag, ship }) => (ship && orders.some((order) => order.tag === tag) === ordered ? ship : []));
  const fighters = units.filter(({ ship }) => !ship);
  return [
    ...shipOffers(view, ships(false)),
    ...shipOffers(view, ships(true), (ship) => `${formatCondition(ship)} · has an order`),
    ...(units.length - fighters.length > 1 ? [detailed(ALL_SHIPS, 'the same order to every ship')] : []),
    ...(fighters.length > 0 ? [detailed(FIGHTERS, `all ${fighters.length} in flight`)] : []),
    ...fighters.map(({ tag }) => detailed(tag, 'fighter')),
  ];
}

const suggestUnits = suggestingFrom((view, options) => {
  const battles = options.hex ? [battleFor(view, { hex: withoutDetail(options.hex) })] : view.battles.filter(isEngaged);
  return battles.flatMap((battle) => unitOffers(view, battle));
});

const suggestTargets = inBattle((battle) =>
  enemiesOf(battle).map((unit) => detailed(unit.tag, unitDetail(battle, unit))),
);

function suggestCargo(status: 'fighting' | 'carried'): Suggest {
  return inBattle(({ own }, view) =>
    shipOffers(
      view,
      own.flatMap((each) => (each.status === status && !each.ship.warp ? each.ship : [])),
    ),
  );
}

type Powered = 'drive' | 'beam' | 'screen' | 'missiles';

function settingsOf({ now }: CampaignShip, part: Powered): number[] {
  if (part === 'missiles') return Math.min(now.tubes, now.missiles) > 0 ? FREE_DRIVES : [];
  const top = { drive: now.pd, beam: sum(now.beams), screen: now.screen }[part];
  const settings = Array.from({ length: top + 1 }, (_, setting) => setting);
  return part === 'drive' ? settings : settings.reverse();
}

function powerDetail(view: View, battle: BattleView, unit: Required<Unit>, options: Typed): string | undefined {
  // Any target will do, since only the power is shown.
  const order = tried(() => literalOrder(view, battle, unit, { ...options, target: enemiesOf(battle)[0]?.tag }));
  if (order instanceof Refusal) return undefined;
  const left = powerLeft(view, unit.ship, order);
  const missiles = order.missiles.length > 0 ? `${counted(order.missiles.length, 'missile')}, ` : '';
  return left < 0 ? undefined : `${missiles}${left} power left`;
}

/** The settings that the ship can still afford, each with the power that it would leave. */
function suggestPower(part: Powered): Suggest {
  return suggesting((_, view, given) => {
    const options = valuesOf(given);
    const battle = battleFor(view, options);
    const [unit] = unitsNamed(view, battle, options.ship);
    const ship = unit?.ship;
    const typed = options[part] ?? '';
    const numbers = ship ? settingsOf(ship, part) : part === 'drive' ? FREE_DRIVES : [];
    const settings = new Set([typed, ...numbers.map(String)].filter((each) => each !== '' && each.startsWith(typed)));
    return [...settings].flatMap((setting) => {
      const detail = ship ? powerDetail(view, battle, { ...unit, ship }, { ...options, [part]: setting }) : 'free';
      return detail ? detailed(setting, detail) : [];
    });
  });
}

/** `captain` takes a ship's order back. */
const TACTIC_WORDS = [...TACTICS, 'captain'] as const;

export const BATTLE_OPTIONS = {
  ship: optional(picked('Ships apart by commas, all, or fighters. Default: your only ship', suggestUnits)),
  tactic: optional(choice('Default: attack. captain takes an order back', TACTIC_WORDS)),
  drive: optional(picked('Power to the drive', suggestPower('drive'))),
  beam: optional(picked('Power to the beam. For several: 3 at blue-1, 2 at blue-2', suggestPower('beam'))),
  screen: optional(picked('Power to the screen', suggestPower('screen'))),
  target: optional(picked('Default: the only enemy, or the ship’s last target', suggestTargets)),
  missiles: optional(
    picked('A drive for each missile fired: 3 4, or 3 at blue-1, 4 at blue-2', suggestPower('missiles')),
  ),
  'pick-up': optional(picked('A systemship to take aboard', suggestCargo('fighting'))),
  drop: optional(picked('A systemship to put out', suggestCargo('carried'))),
  launch: optional(text('How many fighters to launch', 10)),
  recover: optional(text('How many fighters to take in', 10)),
  seal: optional(
    choice('round seals this round, battle hands it to your captains, all hands over every battle, no unseals', [
      'round',
      'battle',
      'no',
      'all',
    ]),
  ),
  hex: optional(picked('Which battle, if you have several', suggestBattles)),
};

export type BattleInput = Input<typeof BATTLE_OPTIONS>;

/** The round that a button or a form was offered in. */
export const ROUND_OPTIONS = { stamp, hex: text('The battle'), round: integer('The round', 1, 1_000_000) };

/** A form that an earlier release opened has no list to pick from, so the start of a word will do. */
const typedTactic: Option<BattleInput['tactic']> = optional(
  parsed('The tactic', 20, (typed) => {
    const wanted = foldKeyword(typed);
    const word = wanted && TACTIC_WORDS.find((each) => each.startsWith(wanted));
    if (word) return word;
    throw new Refusal(`tactic cannot be ${quote(typed)}.`, `Give ${oneOf(TACTIC_WORDS)}.`);
  }),
);

const { hex: _, ...orderOptions } = BATTLE_OPTIONS;

/** Room for a shot from every tube of a large ship. */
export const SHOTS_LENGTH = 2000;

export const PRESSED_OPTIONS = {
  ...ROUND_OPTIONS,
  ...orderOptions,
  tactic: typedTactic,
  beam: optional(text('The beams', SHOTS_LENGTH)),
  missiles: optional(text('The missiles', SHOTS_LENGTH)),
};
