import { action, type Context, type Outcome, RefusalWith } from '../../src/command/action.js';
import { ship, user } from '../../src/command/options.js';
import { type Button, callWith, type Reply } from '../../src/command/reply.js';
import { isComputer } from '../../src/rules/core/computer.js';
import { isPlayedBy } from '../../src/rules/core/crew.js';
import type { Game } from '../../src/rules/core/game.js';
import { shipsAwaited } from '../../src/rules/core/ready.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import type { ScenarioState } from '../../src/rules/core/scenario-state.js';
import { handOver, peopleIn, resignFrom } from '../../src/rules/core/seats.js';
import type { Ship } from '../../src/rules/core/ship.js';
import { mapPicture } from '../../src/wording/map/picture.js';
import { dotted, lines, mention, nameOf, plain } from '../../src/wording/shared/text.js';
import { clockText, turnLines } from '../../src/wording/shared/turn.js';
import { PLAY_AGAIN, SCENARIO_MENU } from './buttons.js';
import { OPEN_PANEL } from './panel-buttons.js';
import { panelReply } from './panel-reply.js';
import { offerNamed } from './scenarios.js';

const MOST_OFFERED = 20;

function requireUnderWay({ scenario }: Game): ScenarioState {
  if (scenario && !scenario.verdict) return scenario;
  throw new RefusalWith(new Refusal('No /play game is under way here.', '/play starts one.'), [
    { ...SCENARIO_MENU, label: 'Play' },
  ]);
}

/** Whoever has played one side has seen its orders, so nobody changes sides. */
function requireNewcomer(game: Game, id: string, who: string): void {
  if (peopleIn(game).includes(id))
    throw new RefusalWith(new Refusal(`${who} in this game already.`, '/play opens your panel.'), [OPEN_PANEL]);
}

/** The ships in play whose owners would still have one without them. */
function spareShips(game: Game): Ship[] {
  const ships = shipsAwaited(game).filter(({ owner }) => owner && !isComputer(owner));
  return ships.filter((each) => ships.some((other) => other !== each && other.owner === each.owner));
}

/** The game as an onlooker sees it, with the ways in. */
export function sidesReply({ game, games }: Context, { name, sides }: ScenarioState): Reply {
  const computers = sides.flatMap(({ name: side }) => {
    const first = game.ships.find((each) => each.side === side && isComputer(each.owner));
    return first ? { label: `Take ${side} from the computer`, ...callWith('play join', { ship: first.id }) } : [];
  });
  const spare = spareShips(game).map(
    ({ id, name, side }): Button => ({
      label: dotted(`Ask for ${name}`, side),
      ...callWith('play join', { ship: id }),
    }),
  );
  const buttons = [...computers, ...spare].slice(0, MOST_OFFERED);
  const playersOf = (side: string): string => peopleIn(game, side).map(mention).join(', ') || 'the computer';
  return {
    text: lines(
      dotted(`**${offerNamed(games, name).title}**`, clockText(game.clock)),
      ...sides.map(({ name: side }) => `${plain(side)}: ${playersOf(side)}`),
      buttons.length === 0 &&
        'No ship is free. A player can add you to their crew with `/ship assign`, and `/play` in another channel or a thread starts a game of your own.',
    ),
    picture: mapPicture(game),
    buttons,
  };
}

const showSides = action({
  name: 'play sides',
  description: 'Show the sides, and the ships that are free',
  options: {},
  audience: 'private',
  run(_, context) {
    const scenario = requireUnderWay(context.game);
    requireNewcomer(context.game, context.player.id, 'You are');
    return { reply: sidesReply(context, scenario) };
  },
});

function requireSpare(game: Game, wanted: Ship): void {
  if (!spareShips(game).includes(wanted))
    throw new Refusal(`${wanted.name} cannot be spared now.`, 'A player keeps at least one ship in play.');
}

function takeSide(wanted: Ship, context: Context): Outcome {
  const { game: before, player } = context;
  const ships = before.ships.filter(({ owner }) => owner === wanted.owner);
  const game = handOver(before, ships, player.id);
  const line = `${mention(player.id)} takes ${plain(wanted.side ?? wanted.name)} from the computer`;
  return {
    reply: panelReply(context, game),
    notices: [{ text: `**${line}**`, buttons: [OPEN_PANEL] }],
    change: { game, line: `${line}.` },
  };
}

const join = action({
  name: 'play join',
  description: "Take the computer's side, or ask a player for a ship",
  options: { ship: ship('The ship', { use: 'look' }) },
  audience: 'private',
  run({ ship: wanted }, context) {
    const { game, player } = context;
    requireUnderWay(game);
    requireNewcomer(game, player.id, 'You are');
    if (isComputer(wanted.owner)) return takeSide(wanted, context);
    requireSpare(game, wanted);
    const owner = wanted.owner ?? '';
    const give = callWith('play give', { ship: wanted.id, to: player.id });
    return {
      reply: {
        text: lines(
          `**${mention(player.id)} asks to fly ${nameOf(wanted)}**`,
          `It is for ${mention(owner)} to hand it over, or to leave this be.`,
        ),
        buttons: [{ label: `Hand over ${wanted.name}`, style: 'primary', ...give }],
        pings: [owner],
      },
      audience: 'public',
    };
  },
});

const give = action({
  name: 'play give',
  description: 'Hand a ship to someone who asked for it',
  options: { ship: ship('The ship', { use: 'look' }), to: user('Who asked') },
  run({ ship: wanted, to }, { game, player }) {
    requireUnderWay(game);
    if (wanted.owner !== player.id)
      throw new Refusal(`Only its player can hand over ${wanted.name}.`, 'Leave it to them.');
    requireNewcomer(game, to, 'They are');
    requireSpare(game, wanted);
    const line = `${mention(to)} now flies ${nameOf(wanted)}`;
    return {
      reply: { text: `**${line}**`, buttons: [OPEN_PANEL], pings: [to] },
      change: { game: handOver(game, [wanted], to), line: `${line}.` },
    };
  },
});

const resign = action({
  name: 'play resign',
  description: 'Ask whether to resign',
  options: {},
  audience: 'private',
  run(_, { game, player }) {
    const scenario = requireUnderWay(game);
    const own = game.ships.find((each) => isPlayedBy(each, player.id));
    if (!own) throw new Refusal('You are not in this game.', '/play shows how to join it.');
    const { heir } = resignFrom(game, scenario, player.id);
    const leave = callWith('play leave', { ship: own.id });
    return {
      reply: {
        text: lines('**Resign?**', heir ? `Your ships go to ${mention(heir)}.` : 'The other side wins.'),
        buttons: [
          { label: 'Resign', style: 'danger', ...leave },
          { ...OPEN_PANEL, label: 'Keep playing' },
        ],
      },
    };
  },
});

const leave = action({
  name: 'play leave',
  description: 'Confirm the resignation',
  options: { ship: ship("One of the player's ships, which tells this game from a later one", { use: 'look' }) },
  run({ ship: own }, { game: before, games, player }) {
    const scenario = requireUnderWay(before);
    if (!isPlayedBy(own, player.id)) throw new Refusal(`${own.name} is not yours.`, '/play shows the game.');
    const { game, events, heir } = resignFrom(before, scenario, player.id);
    const text = heir
      ? `**${mention(player.id)} has resigned**, and their ships go to ${mention(heir)}.`
      : lines(...turnLines(games, events));
    const others = peopleIn(before).filter((each) => each !== player.id);
    return {
      reply: {
        text: lines(text, !heir && others.length > 0 && `Well played, ${others.map(mention).join(', ')}.`),
        buttons: heir ? [OPEN_PANEL] : [{ ...PLAY_AGAIN, style: 'primary' }, SCENARIO_MENU],
        pings: heir ? [heir] : others,
      },
      change: { game, line: text },
    };
  },
});

export const seatButtons = [showSides, join, give, resign, leave];
