import type { Game, TurnEvent } from '../rules/core/game.js';
import { oneOf, quote, Refusal } from '../rules/core/refusal.js';
import { nearest } from '../rules/core/spelling.js';
import type { Action, Command, Context } from './action.js';
import type { GameUi } from './game-ui.js';
import type { Notice } from './reply.js';

/** What the channel is told of play that has led from the context's game to `game`. */
type Announce = (context: Context, game: Game, events: readonly TurnEvent[]) => Notice[];

/** Every command, and the way from a name to its action. */
export class Catalog {
  readonly commands: readonly Command[];
  readonly games: readonly GameUi[];
  /** The actions that can be typed. */
  readonly slashActions: readonly Action[];
  readonly announce: Announce;
  readonly #byName = new Map<string, Action>();

  constructor(commands: readonly Command[], games: readonly GameUi[] = [], announce: Announce = () => []) {
    this.announce = announce;
    this.games = games;
    this.commands = commands;
    this.slashActions = commands.flatMap(({ actions }) => actions);
    for (const action of [...this.slashActions, ...commands.flatMap(({ buttons = [] }) => buttons)]) {
      if (this.#byName.has(action.name)) throw new Error(`two actions are called ${action.name}`);
      this.#byName.set(action.name, action);
    }
  }

  /** Any action, a button's included. */
  find(name: string): Action | undefined {
    return this.#byName.get(name);
  }

  slashAction(name: string): Action {
    const action = this.slashActions.find((each) => each.name === name);
    if (action) return action;
    const names = this.slashActions.map((each) => each.name);
    const siblings = names.filter((each) => each.startsWith(`${name.split(' ')[0]} `));
    const bare = siblings.length > 0 && !name.includes(' ');
    const near = bare ? [] : nearest(name, names);
    const offered = (near.length > 0 ? near : siblings).map((each) => `/${each}`);
    throw new Refusal(
      bare ? `/${name} needs a subcommand.` : `There is no command ${quote(`/${name}`)}.`,
      offered.length > 0 ? `Try ${oneOf(offered)}.` : '/help lists them all.',
    );
  }
}

/** A line such as `/ship damage ship points [shield]`. */
export function usageOf({ name, options }: Action): string {
  const words = Object.entries(options).map(([option, { required }]) => (required ? option : `[${option}]`));
  return [`/${name}`, ...words].join(' ');
}
