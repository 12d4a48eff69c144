import { type Context, type Outcome, RefusalWith } from '../../../src/command/action.js';
import { type GameUi, panelUiOf } from '../../../src/command/game-ui.js';
import { type Button, type Call, type Reply, row } from '../../../src/command/reply.js';
import type { Typed } from '../../../src/command/request.js';
import { type ClockStep, isLastImpulse } from '../../../src/rules/core/clock.js';
import { isComputer } from '../../../src/rules/core/computer.js';
import { playersOfAll } from '../../../src/rules/core/crew.js';
import type { Due, Game, TurnEvent } from '../../../src/rules/core/game.js';
import {
  isGmAwaited,
  isShipReady,
  ownersInPlay,
  playersAwaited,
  playersInPlay,
  shipsAwaited,
} from '../../../src/rules/core/ready.js';
import { Refusal, tried } from '../../../src/rules/core/refusal.js';
import { revealSealedOrders, whatIsDue } from '../../../src/rules/core/turn.js';
import { eitherMap } from '../../../src/rules/map/set-up.js';
import { mapStepOf } from '../../../src/rules/map/steps.js';
import { requireAllowed } from '../../../src/table/permissions.js';
import { mapPicture } from '../../../src/wording/map/picture.js';
import { counted, lines, mention } from '../../../src/wording/shared/text.js';
import { clockText, dueLine, splitEndings, turnLines } from '../../../src/wording/shared/turn.js';
import { PLAY_AGAIN, SCENARIO_MENU } from '../../play/buttons.js';
import { OPEN_PANEL } from '../../play/panel-buttons.js';
import { about } from '../buttons.js';
import { ALL_REMINDERS, cancelButton } from './reminders.js';

const REMINDERS_SHOWN = 3;
const EVENT_BUTTONS = 10;
const MY_SHOTS: Button = { label: 'My shots', action: 'fire targets', options: {} };

/** What a player can look up in private on the table's map. */
function mapButtons({ map, openTable }: Game): Button[] {
  if (map) return [MY_SHOTS, { label: 'My courses and arcs', action: 'map own', options: {} }];
  if (!openTable) return [];
  return [...(openTable.game === 'subs' ? [MY_SHOTS] : []), { label: 'My arcs', action: 'map own', options: {} }];
}

/** An open table is played in whole turns, unless starships beside it are part of the way through one. */
export function stepInPlay({ openTable, ships }: Game, step: ClockStep): ClockStep {
  return openTable && ships.every(({ kind }) => kind !== 'starship') ? 'turn' : step;
}

export function dueButtons(games: readonly GameUi[], game: Game, due: Due): Button[] {
  if (due.type === 'reminder') return about(due.reminder.text, [cancelButton(due.reminder)]);
  return games.flatMap((each) => each.dueButtons?.(game, due) ?? []);
}

/** On a map, Ready runs the clock to its next stop. */
export function mapClockButtons(game: Game): Button[] {
  const step = mapStepOf(game) ?? game.clock.step;
  const call = (action: string, more: Typed): Call => ({
    action,
    options: { now: `${game.clock.now}`, step, ...more },
    thisGame: true,
  });
  const owned = !ownersInPlay(game).every(isComputer);
  const onward: Button = owned
    ? { label: 'Ready', ...call('turn ready', {}) }
    : { label: step === 'impulse' ? 'Next stop' : `Next ${step}`, ...call('turn step', { stride: 'event' }) };
  const once: Button = owned
    ? { label: 'Ready for one impulse', ...call('turn ready', { stop: 'yes' }) }
    : { label: 'Next impulse', ...call('turn step', { stride: 'one' }) };
  return [{ ...onward, style: 'primary' }, ...(step === 'impulse' && !isLastImpulse(game.clock.now) ? [once] : [])];
}

function clockButtons(games: readonly GameUi[], game: Game, step: ClockStep, passing: boolean): Button[] {
  if (game.scenario?.verdict) return [{ ...PLAY_AGAIN, style: 'primary' }, SCENARIO_MENU];
  if (mapStepOf(game)) return mapClockButtons(game);
  const moment = { options: { now: `${game.clock.now}`, step }, thisGame: true };
  const owned = !ownersInPlay(game).every(isComputer);
  const next: Button = { label: `Next ${step}`, action: 'turn step', style: owned ? undefined : 'primary', ...moment };
  const ready: Button = {
    label: 'Ready',
    action: 'turn ready',
    style: step === 'impulse' ? undefined : 'primary',
    ...moment,
  };
  return [
    ...(step === 'impulse' || (owned && game.openTable) ? [] : [next]),
    ...games.flatMap((each) => each.clockButtons?.(game, step, passing) ?? []),
    ...(owned ? [ready] : []),
  ];
}

/** The users whom Ready waits for. Where that takes a GM, it is the first who is named and is not a role. */
export function usersAwaited(game: Game, gms: readonly string[]): string[] {
  const owners = playersAwaited(game).filter((owner) => !isComputer(owner));
  const gm = isGmAwaited(game) && !gms.some((id) => owners.includes(id)) && gms.find((id) => !id.startsWith('&'));
  return gm ? [...owners, gm] : owners;
}

export function awaitedLine(game: Game, gms: readonly string[]): string | false {
  const [owners, users] = [playersAwaited(game), usersAwaited(game, gms)];
  const named = users.filter((id) => !owners.includes(id)).map((id) => ` (${mention(id)})`);
  const unready = shipsAwaited(game).filter((ship) => !isShipReady(game, ship));
  const groups = ownersInPlay(game)
    .map((owner) => playersOfAll(unready.filter((ship) => ship.owner === owner)))
    .filter(({ length }) => length > 0);
  const awaited = [
    ...new Set(groups.map((group) => group.map(mention).join(' or '))),
    ...(isGmAwaited(game) ? [`a GM${named} for the unclaimed ships`] : []),
  ];
  if (awaited.length > 0) return `Waiting for ${awaited.join(', ')}.`;
  return ownersInPlay(game).length > 0 && 'Everyone still in play is ready: press Ready again to move on.';
}

/** What a step of the clock, or the revealing of orders, has done. */
interface Advanced {
  before: Game;
  events: readonly TurnEvent[];
  /** The report only calls an impulse, and the next writes over it. */
  passing?: boolean;
}

/** After a step, only what is new or has changed. A report that is written over keeps its countdowns. */
function dueToShow(games: readonly GameUi[], all: Due[], played: Advanced | undefined): Due[] {
  if (!played) return all;
  const countdowns = ['reminder', ...games.flatMap((each) => each.countdowns ?? [])];
  if (played.passing) return all.filter(({ type }) => countdowns.includes(type));
  const known = new Set(whatIsDue(played.before).map((item) => dueLine(games, item)));
  return all.filter((item) => !known.has(dueLine(games, item)));
}

/** The clock, what has just been `played`, what is pending and who is awaited. `step` is what its buttons take. */
export function turnReport({ games, gms }: Context, game: Game, step: ClockStep, played?: Advanced): Reply {
  const { events = [], passing = false } = played ?? {};
  const all = whatIsDue(game);
  const wanted = dueToShow(games, all, played);
  const later = wanted.filter(({ type }) => type === 'reminder').slice(REMINDERS_SHOWN);
  const shown = wanted.filter((item) => !later.includes(item));
  const more = later.length > 0 && `- and ${counted(later.length, 'other reminder')}`;
  const { endings, rest } = splitEndings(games, events);
  const happened = turnLines(games, rest);
  const waits = !passing && endings.length === 0 && !game.scenario?.verdict;
  const reminded = events.flatMap((event) => (event.type === 'reminded' ? event.reminder.user : []));
  return {
    text: lines(
      ...turnLines(games, endings),
      `**${clockText(game.clock)}**`,
      ...happened,
      shown.length > 0 && happened.length > 0 && '**Pending**',
      ...shown.map((item) => `- ${dueLine(games, item)}`),
      more,
      !played && shown.length === 0 && 'Nothing is pending.',
      ...games.map(
        (each) => (played || eitherMap(game)) && endings.length === 0 && each.prompt?.(game, played?.before ?? game),
      ),
      waits && awaitedLine(game, gms),
    ),
    picture: mapPicture(game),
    pings: played && [...new Set([...reminded, ...(waits ? usersAwaited(game, gms) : [])])],
    buttons: [
      ...clockButtons(games, game, stepInPlay(game, step), passing),
      ...mapButtons(game),
      ...(panelUiOf(games, game) ? [OPEN_PANEL] : []),
      ...row(
        ...events.flatMap((event) => games.flatMap((each) => each.eventButtons?.(event) ?? [])).slice(0, EVENT_BUTTONS),
      ),
      ...all
        .filter((item) => shown.includes(item) || (!passing && item.type !== 'reminder'))
        .flatMap((item) => dueButtons(games, game, item)),
      ...(more ? [ALL_REMINDERS] : []),
    ],
  };
}

/** A GM who is one of the players could otherwise end the others' turns unnoticed. */
export function hurriedNote({ game, player: { id } }: Context, awaited: readonly string[]): string | undefined {
  const others = playersInPlay(game).includes(id) ? awaited.filter((owner) => owner !== id && !isComputer(owner)) : [];
  return others.length > 0 ? `-# ${mention(id)} did not wait for ${others.map(mention).join(', ')}.` : undefined;
}

/** A player who may not is offered Ready instead. */
export function requireMayAdvance({ game, games, player }: Context, what: string): void {
  const refusal = tried(() => requireAllowed(game, player, 'advance', what));
  if (!refusal) return;
  if (!playersInPlay(game).includes(player.id)) throw refusal;
  throw new RefusalWith(
    new Refusal(refusal.reason, `Press Ready, and the game moves on once every player has. ${refusal.fix}`),
    clockButtons(games, game, game.clock.step, false).filter(({ action }) => action === 'turn ready'),
  );
}

export async function revealAll(context: Context, footnote?: string): Promise<Outcome> {
  const revealed = revealSealedOrders(context.game);
  const { game, events: answered } = await context.playComputers(revealed.game);
  const events = [...revealed.events, ...answered];
  return {
    reply: { ...turnReport(context, game, 'turn', { before: context.game, events }), footnote },
    change: { game, line: lines(...turnLines(context.games, events)) },
    audience: 'public',
  };
}
