import { tableWithCampaign } from './campaign.js';
import { campaignWith } from './state.js';

/** A table whose hand-made campaign has `red`, `blue` and `green` as users. */
export async function playersWith(changes) {
  const gm = await tableWithCampaign(campaignWith(changes));
  return { gm, red: gm.as('red'), blue: gm.as('blue'), green: gm.as('green') };
}

/** As `playersWith`, in round 1 of whatever live battles the ships' places bring about. */
export async function battleWith(ships, { rules, ...changes } = {}) {
  const players = await playersWith({ ships, rules: { battles: 'live', ...rules }, ...changes });
  await players.gm.run('/campaign resolve');
  return players;
}

/** The orders that a player has written for the round ahead. */
export async function writtenBy(gm, seat) {
  const { empires } = await gm.campaign();
  return empires.find((empire) => empire.seat === seat).plans.sealed.flatMap(({ orders }) => orders);
}

export async function labelsFor(user, name, focused, options = {}) {
  const suggestions = await user.dispatcher.suggest({ ...user.origin, name, focused, options });
  return suggestions.map(({ label }) => label);
}
