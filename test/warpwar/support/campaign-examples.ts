import { recordOf } from './campaign.js';
import { campaignWith, ship } from './state.js';

/** Red has a little of everything. Green is its ally, and Blue's ship holds a truce with Lancer. */
function exampleCampaign(battles) {
  return campaignWith({
    seats: ['red', 'blue', 'green'],
    rules: { battles },
    alliances: [['red', 'green']],
    worlds: [{ hex: 506, yield: 6, stock: 12, owner: 'red' }],
    empires: { red: { tech: 1 } },
    ships: [
      ship('red', 1, 303, 'PD8', { name: 'Scout' }),
      ship('red', 2, 303, 'PD5 SR2', { name: 'Mule', now: 'PD4 SR2' }),
      ship('red', 3, 303, 'PD1 T1 M6', { name: 'Guard', warp: false }),
      ship('red', 4, 909, 'PD5 B3 S2 T1 M3', { name: 'Lancer' }),
      ship('blue', 1, 909, 'PD5 B3 S2'),
    ],
    charts: {
      red: {
        stars: [
          { hex: 303, seen: 0, owned: true, warplines: 0, yield: 10, home: true },
          { hex: 506, seen: 0, owned: true, warplines: 0, yield: 6 },
        ],
        contacts: [{ hex: 909, side: 'blue', warpships: 1, systemships: 0, seen: 0 }],
      },
    },
  });
}

/** The campaign, if any, that a command's examples are run on, with `user` as Red. */
export function exampleRecord(name, user) {
  if (!/^(campaign|order) /.test(name) || name === 'campaign create') return undefined;
  const record = recordOf(exampleCampaign(name === 'order battle' ? 'live' : 'auto'));
  const [red, ...others] = record.players.map((player, place) => ({ ...player, user: `${place + 1}` }));
  if (['campaign join', 'campaign start'].includes(name)) return { ...record, players: others, campaign: undefined };
  return { ...record, players: [{ ...red, user }, ...others] };
}

const A_TURN = ['/campaign resolve'];

export const CAMPAIGN_BEFORE = {
  'campaign report': A_TURN,
  'campaign map': A_TURN,
  'campaign rollback': A_TURN,
  'order battle': A_TURN,
  'order cancel': ['/order research world:home'],
};
