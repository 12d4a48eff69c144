import type { CampaignRules } from './settings.js';

export interface TechBonus {
  beams: number;
  screen: number;
  missiles: number;
}

/** What a tech level adds to each system. Staggered, the levels go to beams, screens and missiles in turn. */
export function techBonus({ staggeredTech }: Pick<CampaignRules, 'staggeredTech'>, tech: number): TechBonus {
  if (!staggeredTech) return { beams: tech, screen: tech, missiles: tech };
  return { beams: Math.floor((tech + 2) / 3), screen: Math.floor((tech + 1) / 3), missiles: Math.floor(tech / 3) };
}
