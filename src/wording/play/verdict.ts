import type { ScenarioOver } from '../../rules/core/scenario.js';
import type { Verdict } from '../../rules/core/scenario-state.js';
import { plain } from '../shared/text.js';

export function winnerText({ winner }: Verdict): string {
  return winner === undefined ? 'Draw' : `${plain(winner)} wins`;
}

function reasonOf({ scenario: { sides, turnLimit }, verdict: { winner, why }, left }: ScenarioOver): string {
  const loser = plain(sides.find(({ name }) => name !== winner)?.name ?? '');
  switch (why) {
    case 'turn-limit':
      return `after turn ${turnLimit}, ${sides.map(({ name }, index) => `${plain(name)} has ${left[index]}% left`).join(' and ')}`;
    case 'resigned':
      return `${loser} resigned`;
    case 'escaped':
      return 'the quarry got away';
    case 'caught':
      return 'the quarry was caught';
    case 'last-side':
      return winner === undefined ? 'no ship is left in play' : `${loser} has no ship left in play`;
    case 'force-broken':
      return `${winner === undefined ? 'both sides have' : `${loser} has`} lost too much to fight on`;
  }
}

export function verdictLine(over: ScenarioOver): string {
  return `**${winnerText(over.verdict)}**: ${reasonOf(over)}.`;
}
