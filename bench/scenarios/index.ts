import { CATALOG } from '../../commands/index.js';
import { type Figures, measure } from './measure.js';
import type { Captain } from './play-out.js';

/** The captains are tuned on lower seeds. */
const FIRST_SEED = 10_000;
const GAMES = 200;
const SEEDS = Array.from({ length: GAMES }, (_, index) => FIRST_SEED + index);

interface Target {
  name: string;
  least?: number;
  most?: number;
  share?: boolean;
}

const TARGETS: Record<keyof Figures, Target> = {
  medianTaps: { name: 'median taps', most: 40 },
  mostTaps: { name: 'most taps', most: 120 },
  latestFirstShot: { name: 'latest first shot', most: 6 },
  firstSideWins: { name: 'won by the first side', least: 0.4, most: 0.6, share: true },
  drawn: { name: 'drawn', most: 0.15, share: true },
  beatsSimple: { name: 'won against a simple captain', least: 0.65, share: true },
};

function report(figure: number, { name, least = 0, most = Number.POSITIVE_INFINITY, share }: Target): boolean {
  const met = figure >= least && figure <= most;
  console.log(
    `  ${name}: ${share ? `${(figure * 100).toFixed(1)}%` : figure}${met ? '' : ', which misses its target'}`,
  );
  return met;
}

for (const { rules: game, panel } of CATALOG.games) {
  if (!panel) continue;
  const { simple }: { simple: Captain } = await import(`./simple-${game.name}.js`);
  for (const { rules, title } of panel.scenarios) {
    console.log(`${title}, by the primary button alone (${GAMES} seeded games against each captain)`);
    const figures = measure(panel, rules, simple, SEEDS);
    for (const [key, target] of Object.entries(TARGETS))
      if (!report(figures[key as keyof Figures], target)) process.exitCode = 1;
  }
}
