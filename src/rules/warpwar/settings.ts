import { z } from 'zod';
import { house, houseOption, option, settingReader } from '../core/game-rules.js';
import { keyword, yesOrNo } from '../core/values.js';

/** `tubes` is the first form in the 1993 rules, and `systemship` the one that their author preferred. */
const FIGHTER_FORMS = ['off', 'tubes', 'systemship'] as const;
export const BATTLE_MODES = ['auto', 'live'] as const;

/** A campaign copies these when it starts, so that a GM who plays cannot change them in mid-game. */
export const WARPWAR_SETTINGS = {
  'warpwar.last-report': option(yesOrNo, true, 'In a new campaign, a ship that is lost alone still reports'),
  'warpwar.fighters': option(keyword(FIGHTER_FORMS), 'off', 'How fighters launch in a new campaign'),
  'warpwar.extra-beams': option(yesOrNo, false, 'In a new campaign, a ship may have several beams'),
  'warpwar.staggered-tech': option(yesOrNo, false, 'In a new campaign, a level betters one system'),
  'warpwar.supply': option(yesOrNo, false, 'In a new campaign, worlds need a garrison and a path home'),
  'warpwar.siege': houseOption(yesOrNo, true, 'In a new campaign, a token defence does not delay a capture'),
  'warpwar.siege-odds': house(1, 20, 4, 'A defence is a token if the besiegers are worth over this many times its BP'),
};

export const warpwarSetting = settingReader(WARPWAR_SETTINGS);

export const campaignRulesSchema = z.strictObject({
  battles: z.enum(BATTLE_MODES),
  /** With this, the most income after that turn wins, unless the home worlds fall first. */
  lastTurn: z.int().min(1).optional(),
  lastReport: z.boolean(),
  fighters: z.enum(FIGHTER_FORMS),
  extraBeams: z.boolean(),
  staggeredTech: z.boolean(),
  supply: z.boolean(),
  /** Besiegers worth over this many times the defenders' BP take a world despite a battle. Absent, none do. */
  siegeOdds: z.int().min(1).optional(),
});

export type CampaignRules = z.infer<typeof campaignRulesSchema>;
