import type { Scenario } from '../rules/core/scenario-state.js';
import type { Ship } from '../rules/core/ship.js';
import type { Advice, Move, ShipView, Tactics } from '../rules/core/tactics.js';
import type { Button } from './reply.js';

export interface ScenarioUi {
  rules: Scenario;
  title: string;
  /** One line on what it is, of at most 100 characters. */
  summary: string;
  /** What each of its two sides has to do to win. */
  goals: readonly [string, string];
}

/** A legal move as the panel offers it. */
export interface MoveLook {
  /** The placeholder of the select that it goes in. Without one it is a button. */
  menu?: string;
  /** Plain text, with the odds where they are short. */
  label: string;
  /** For a select: its odds, or what it costs. */
  description?: string;
  /** It is the order that stands now. */
  current?: boolean;
}

/** A game's part in `/play` and its panel. */
export interface PanelUi<S extends Ship = Ship, M extends Move = Move, Reason = unknown> {
  tactics: Tactics<S, M, Reason>;
  scenarios: readonly ScenarioUi[];
  /** A ship's state for its own player, in a line or two of markdown. */
  status(view: ShipView<S>): string;
  /** An enemy's state, in one short line. */
  enemyStatus(view: ShipView<S>, enemy: S): string;
  /** A ship's moves must fit four selects of 25 and five buttons. */
  look(view: ShipView<S>, move: M): MoveLook;
  /** Buttons to the game's own actions, for choices that are too many to list as moves. */
  buttons?(view: ShipView<S>): Button[];
  /** The primary button's plain label, and a sentence of markdown that says why. */
  explain(view: ShipView<S>, advice: Advice<M, Reason>): { label: string; why: string };
}
