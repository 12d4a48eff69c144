import { plant } from '../warpwar/support/campaign.js';
import { CAMPAIGN_BEFORE, exampleRecord } from '../warpwar/support/campaign-examples.js';

const EXAMPLE_TABLE = [
  '/ship add name:Kestrel',
  '/ship add name:Raptor class:destroyer stats:security=50',
  '/ship add name:Viper class:fighter',
  '/ship add name:Wasp class:fighter',
  '/ship add name:Orca class:agile-sub',
];

const FLEET = ['/fleet save name:Home Guard'];
const ACES = ['/table game aces'];
const MAP = [...ACES, '/map start'];
const LINK = ['/tractor use target:Raptor ship:Kestrel'];

/** What has to have happened for a command's examples to make sense. */
const BEFORE = {
  ...CAMPAIGN_BEFORE,
  redo: ['/undo'],
  'map start': ACES,
  ...Object.fromEntries(['map show', 'map place', 'map range', 'map marker', 'map clear'].map((name) => [name, MAP])),
  move: ['/speed speed:10 ship:Kestrel', ...MAP],
  'weapon remove': ['/weapon import file:weapons.csv'],
  'fleet load': FLEET,
  'fleet list': FLEET,
  'fleet remove': FLEET,
  'transwarp stop': ['/ship set ship:Kestrel stats:speed=40'],
  'transwarp overhaul': ['/ship set ship:Raptor stats:scarred=yes'],
  'tractor escape': LINK,
  'tractor release': LINK,
  'fighter setup': ['/ship assign ship:Viper side:intruder', '/ship assign ship:Wasp side:interceptor'],
};

/** Every example in `/help`, with the lines that set its table up. `prepare` comes before those, and takes a seat. */
export function examplesOf({ slashActions }) {
  return slashActions.flatMap(({ name, examples, audience }) =>
    examples.map((line) => ({
      line,
      audience,
      setUp: [...EXAMPLE_TABLE, ...(BEFORE[name] ?? [])],
      async prepare(seat, bridge = 'bridge') {
        if (name === 'table link') {
          // A manager opens it, since one member may open only so many tables.
          const manager = seat.at(bridge).as('gm');
          await manager.run('/ship add name:Hood');
          // This is refused if the user is a GM already, as by the server's defaults.
          await manager.say(`/table gm add:${seat.origin.member.id}`);
        }
        const record = exampleRecord(name, seat.origin.member.id);
        if (record) await plant(seat, record);
      },
    })),
  );
}
