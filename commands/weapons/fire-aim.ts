import { type Context, RefusalWith } from '../../src/command/action.js';
import type { Button } from '../../src/command/reply.js';
import type { Game } from '../../src/rules/core/game.js';
import { Objection, Refusal } from '../../src/rules/core/refusal.js';
import { SHIELD_COUNT } from '../../src/rules/core/ship.js';
import type { Sighting } from '../../src/rules/map/positions.js';
import {
  type Aim,
  nearestRange,
  overruled,
  rangeBands,
  type Shortfall,
  shortfallAt,
  shortfallOf,
  sightingUnder,
  turnToBear,
} from '../../src/rules/weapons/aim.js';
import type { FireRules, Prohibition } from '../../src/rules/weapons/fire-rules.js';
import type { Selection } from '../../src/rules/weapons/fire-state.js';
import type { ArmedShip } from '../../src/rules/weapons/mounts.js';
import { impulsesToWait, type Weapon, weaponsOf } from '../../src/rules/weapons/readiness.js';
import { formatSelection, parseSelection, selected, selectionOf } from '../../src/rules/weapons/selection.js';
import { canFire } from '../../src/rules/weapons/shot.js';
import { maySeeOrders } from '../../src/table/permissions.js';
import { counted, sentences } from '../../src/wording/shared/text.js';
import { shortfallFix, shortfallReason, turnText } from '../../src/wording/weapons/shortfall.js';
import { ownHelmButtons } from '../subs/helm.js';
import { type FireRequest, requestButton } from './fire-request.js';
import { subShotButtons } from './sub-shots.js';

const RANGES_OFFERED = 20;
/** Longer names would not fit a button. */
const LONGEST_OFFER = 60;

/** A request, with what is known of it before the range is. */
interface Attempt<S extends ArmedShip> {
  rules: FireRules<S, unknown>;
  game: Game;
  request: FireRequest<S>;
  selection: Selection | undefined;
  weapons: Weapon[];
  /** The user may know the ship's power, and give it orders. */
  own: boolean;
  onMap: Sighting | undefined;
}

function orderButtons(
  { request, own, onMap }: Omit<Attempt<ArmedShip>, 'rules'>,
  within: number | undefined,
): Button[] {
  if (!own || !onMap || request.ship.kind === 'sub' || within === undefined) return [];
  const order = { within, range: undefined, shield: undefined, rolled: undefined, preview: false };
  return [requestButton(request, `Standing order: within ${within}`, order)];
}

function turnButtons(
  { request: { ship }, own }: Omit<Attempt<ArmedShip>, 'rules'>,
  hexsides: number | undefined,
): Button[] {
  if (!own || hexsides === undefined) return [];
  const path = Array(Math.abs(hexsides)).fill(hexsides > 0 ? 'R' : 'L');
  return [
    {
      label: `Turn ${turnText(hexsides)}`,
      action: 'move',
      options: { path: path.join(' '), ship: ship.id },
      once: true,
    },
  ];
}

/** Names the cause, and offers the nearest things that are legal. `able` are the weapons that can fire. */
function shortfallRefusal<S extends ArmedShip>(
  attempt: Attempt<S>,
  shortfall: Shortfall,
  range?: number,
  able: readonly Weapon[] = [],
): Refusal {
  const { rules, game, request, selection, own, onMap } = attempt;
  const { cause, hindered } = shortfall;
  const reach =
    cause === 'range' && range !== undefined
      ? nearestRange(rangeBands(rules, game, request, hindered), range)
      : undefined;
  const firer: ArmedShip = request.ship;
  const sub = firer.kind === 'sub' ? firer : undefined;
  const bearing = cause === 'arc' ? onMap?.bearing : undefined;
  const turn = bearing === undefined || sub ? undefined : turnToBear(hindered, bearing);
  const wait = Math.min(...hindered.map(({ index }) => impulsesToWait(rules, game, request.ship, index)));
  const named = selected(able, selection);
  const offer = own && able.length > 0 && formatSelection(selectionOf(named.length > 0 ? named : able));
  const fix = sentences(
    shortfallFix(shortfall, { range, reach, turn, bearing: sub && bearing, wait, seesPower: own }),
    offer && `It can fire ${offer}.`,
  );
  const reason = shortfallReason(request.ship, request.target, shortfall);
  const fire = offer && offer.length <= LONGEST_OFFER;
  const verb = request.preview ? 'Preview' : 'Fire';
  return new RefusalWith(cause && cause !== 'range' ? new Objection(reason, fix) : new Refusal(reason, fix), [
    ...(fire ? [requestButton(request, `${verb} ${offer}`, { weapons: offer, rolled: undefined })] : []),
    ...turnButtons(attempt, turn),
    ...(sub && own && !offer ? subShotButtons(game, [sub]) : []),
    ...(cause && cause !== 'lost' ? orderButtons(attempt, cause === 'range' ? reach : range) : []),
  ]);
}

function objection({ reason, fix }: Prohibition, buttons: Button[] = []): Refusal {
  return new RefusalWith(new Objection(reason, fix), buttons);
}

/** Whether a weapon is armed does not come into it, so that it tells nothing. */
function askRange<S extends ArmedShip>(attempt: Attempt<S>, anyway: boolean): Refusal {
  const { rules, game, request, selection, weapons } = attempt;
  const shortfall = shortfallOf(weapons, selection, ({ unready }) => (unready === 'empty' ? undefined : unready));
  if (shortfall && !(anyway && shortfall.cause)) return shortfallRefusal(attempt, shortfall);
  const buttons = rangeBands(rules, game, request, selected(weapons, selection))
    .slice(0, RANGES_OFFERED)
    .map(({ from, to }) => requestButton(request, from === to ? `${from}` : `${from}–${to}`, { range: from }));
  const refusal = new Refusal(
    `What is the range to ${request.target.name}?`,
    'Choose it, or give range. With no map every weapon is taken to bear, unless you name weapons.',
  );
  return new RefusalWith(refusal, buttons);
}

function askShield(request: FireRequest): Refusal {
  const shields = Array.from({ length: SHIELD_COUNT }, (_, index) => index + 1);
  return new RefusalWith(
    new Refusal(`Which shield of ${request.target.name} faces ${request.ship.name}?`, 'Choose it, or give shield.'),
    shields.map((shield) => requestButton(request, `Shield ${shield}`, { shield })),
  );
}

function tooManyShots(
  { request, own }: Omit<Attempt<ArmedShip>, 'rules'>,
  firing: readonly Weapon[],
  most: number,
): Refusal {
  const offers = selectionOf(own ? firing : []).map(({ weapon, count = most }) =>
    formatSelection([{ weapon, count: Math.min(count, most) }]),
  );
  return objection(
    {
      reason: `${request.ship.name} has evaded, and may fire only ${counted(most, 'weapon')} more in this phase.`,
      fix: 'Name which with the weapons option.',
    },
    offers.map((weapons) =>
      requestButton(request, `${request.preview ? 'Preview' : 'Fire'} ${weapons}`, { weapons, rolled: undefined }),
    ),
  );
}

/** The volley that a request asks for. It asks for what no map gives, and refuses what the rules do not allow. */
export function aimFor<S extends ArmedShip>(
  rules: FireRules<S, unknown>,
  request: FireRequest<S>,
  { game, player, anyway }: Context,
): Aim<S> {
  const { ship, target } = request;
  const selection = request.weapons === undefined ? undefined : parseSelection(game, ship, request.weapons);
  const weapons = weaponsOf(rules, game, ship);
  const onMap = sightingUnder(rules, game, ship, target);
  const attempt = { rules, game, request, selection, weapons, onMap, own: maySeeOrders(game, player, ship) };
  const prohibition = rules.prohibition(game, ship);
  if (prohibition && !anyway) throw objection(prohibition, attempt.own ? ownHelmButtons(game, ship) : []);

  const range = request.range ?? onMap?.range;
  if (range === undefined) throw askRange(attempt, anyway);
  const conditions = rules.conditions(game, ship, target, range);
  if (conditions.prohibition && !anyway) {
    const reach = nearestRange(rangeBands(rules, game, request, selected(weapons, selection)), range);
    throw objection(conditions.prohibition, orderButtons(attempt, reach));
  }

  const bearing = onMap?.bearing;
  const able = weapons.filter((weapon) => canFire(weapon, conditions, bearing));
  const shortfall = shortfallAt(weapons, selection, conditions, bearing);
  const firing = shortfall && anyway ? overruled(weapons, selection, conditions, bearing) : selected(able, selection);
  if (shortfall && !(anyway && shortfall.cause && firing.length > 0)) {
    const cause = anyway && shortfall.cause ? 'range' : shortfall.cause;
    throw shortfallRefusal(attempt, { ...shortfall, cause }, range, able);
  }

  const most = rules.mostShots?.(game, ship) ?? Infinity;
  if (firing.length > most && !anyway) throw tooManyShots(attempt, firing, most);

  const shields = request.shield ? [request.shield] : (onMap?.shields ?? []);
  if (rules.shields && shields.length === 0) throw askShield(request);
  return { ship, target, range, bearing, shields, conditions, weapons: firing };
}
