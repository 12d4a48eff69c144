import type { GameUi } from '../../src/command/game-ui.js';
import { choice } from '../../src/command/options.js';
import type { ScenarioUi } from '../../src/command/panel-ui.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { SCENARIO_NAMES } from '../../src/rules/core/scenario-state.js';

const NAMES = [...SCENARIO_NAMES, 'campaign'] as const;

export const scenarioOption = choice('The game to start', NAMES);

/** A game that `/play` offers. */
export interface Offer {
  name: string;
  title: string;
  summary: string;
  /** The campaign has none. */
  tactical?: ScenarioUi;
}

const CAMPAIGN: Offer = {
  name: 'campaign',
  title: 'WarpWar campaign',
  summary: 'Build fleets, explore the stars and take worlds, with secret orders each turn.',
};

export function offersOf(games: readonly GameUi[]): Offer[] {
  const tactical = games
    .flatMap(({ panel }) => panel?.scenarios ?? [])
    .map((each) => ({ name: each.rules.name, title: each.title, summary: each.summary, tactical: each }));
  return NAMES.flatMap((name) => [...tactical, CAMPAIGN].filter((offer) => offer.name === name));
}

export function offerNamed(games: readonly GameUi[], name: string): Offer {
  const offer = offersOf(games).find((each) => each.name === name);
  if (!offer) throw new Refusal(`There is no scenario called ${name} here.`, '/play lists those that there are.');
  return offer;
}
