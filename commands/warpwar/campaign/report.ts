import { type ReportAccess, reportAccessFor } from '../../../src/campaign/access.js';
import { MY_ORDERS } from '../../../src/campaign/notices.js';
import type { ReportText, StoredReport } from '../../../src/campaign/record.js';
import { action, type Context, inPlace, type Outcome } from '../../../src/command/action.js';
import { choice, type Input, optional } from '../../../src/command/options.js';
import { type Button, type Call, callWith, pageOf, type Reply } from '../../../src/command/reply.js';
import { oneOf, Refusal } from '../../../src/rules/core/refusal.js';
import { formatHex } from '../../../src/rules/warpwar/hex.js';
import { SEATS } from '../../../src/rules/warpwar/seats.js';
import { dotted, lines } from '../../../src/wording/shared/text.js';
import { mapPicture, mapTitle } from '../../../src/wording/warpwar/map.js';
import { SHIPS, WORLDS } from '../../../src/wording/warpwar/report.js';
import { loadOrderContext } from '../order/context.js';
import { decisionPageFor } from './decision-page.js';
import { hexOption, pageOption, piecesOf, sectionPage, turnOption } from './pages.js';
import { reportSoFar } from './so-far.js';

/** A message's 2,000 characters, less the heading. */
const ACCOUNT_PAGE = { length: 1800, lines: Infinity };

const options = {
  turn: turnOption('The turn to read about: the latest by default, and 0 for the start'),
  player: optional(choice("Whose report, for the referee or once it's over", SEATS)),
  battle: hexOption('The hex of a battle, for its round-by-round account'),
  page: pageOption,
};

type PageRequest = Input<typeof options> & { turn: number };

function pageCall({ turn, player }: PageRequest, changes: Partial<PageRequest>): Call {
  return callWith('campaign report-page', { turn, player, ...changes });
}

function accountOf({ battles }: ReportText, request: PageRequest, hex: number): Reply {
  const at = battles.findIndex((each) => each.hex === hex);
  const battle = battles[at];
  if (!battle) {
    throw new Refusal(
      `The report of turn ${request.turn} has no battle at ${formatHex(hex)}.`,
      battles.length > 0
        ? `Give ${oneOf(battles.map((each) => formatHex(each.hex)))}.`
        : 'It has none: leave battle out.',
    );
  }
  const pieces = [battle.summary, ...battle.rounds].flatMap((text) => piecesOf(`\n${text}`, ACCOUNT_PAGE.length));
  const page = pageOf(pieces, ACCOUNT_PAGE, request.page ?? 1, (to) =>
    pageCall(request, { battle: hex, page: Number(to) }),
  );
  const others = [battles[at - 1], battles[at + 1]].flatMap((other) => (other ? battleButton(request, other.hex) : []));
  return {
    text: lines(dotted(`**${battle.title}**`, `turn ${request.turn}`, page.place), page.lines.join('\n').trimStart()),
    buttons: [...page.buttons, ...others, { label: 'Back to the report', ...pageCall(request, {}) }],
  };
}

function battleButton(request: PageRequest, hex: number): Button {
  return { label: `Battle at ${formatHex(hex)}`, ...pageCall(request, { battle: hex }) };
}

/** Whether this is a player's own latest report, with the next turn's orders still open. */
function hasDecisions({ turn, player }: PageRequest, { latest, over, midTurn, view }: ReportAccess): boolean {
  return turn === latest && player === undefined && view !== undefined && !over && !midTurn;
}

function navigationButtons(request: PageRequest, access: ReportAccess): Button[] {
  const { latest, over, view } = access;
  const { turn, player } = request;
  const other = (to: number): Button => ({
    label: to === 0 ? 'The start' : `Turn ${to}`,
    ...pageCall(request, { turn: to }),
  });
  const playing = !over && view !== undefined && player === undefined;
  return [
    ...[turn - 1, turn + 1].filter((to) => to >= 0 && to <= latest).map(other),
    { label: 'Map', ...callWith('campaign map', { turn: turn === latest ? undefined : turn, player }) },
    ...(playing ? [MY_ORDERS] : []),
    ...(hasDecisions(request, access)
      ? [{ label: 'Decisions', style: 'primary', ...pageCall(request, {}) } as const]
      : []),
  ];
}

function reportPage(stored: StoredReport, request: PageRequest, access: ReportAccess): Reply {
  const { headline, sections, battles } = stored.dispatch;
  const fought = {
    name: 'Battles',
    lines: battles.map(({ title, summary }) => `**${title}**\n${summary}`),
    buttons: battles.map(({ hex }) => battleButton(request, hex)),
  };
  const written = sections.map(({ name, value }) => ({ name, lines: value.split('\n') }));
  const all = written.toSpliced(1, 0, fought);
  const page = sectionPage(all, request.page ?? 1, (to) => pageCall(request, { page: Number(to) }));
  const jumps = [WORLDS, SHIPS].flatMap((label) => {
    const start = page.startOf(label);
    return start && Math.abs(start - page.number) > 1 ? { label, ...pageCall(request, { page: start }) } : [];
  });
  return {
    text: dotted(`**${headline}**`, page.place),
    fields: page.fields,
    picture: page.number === 1 ? mapPicture(stored.atlas, { title: mapTitle(stored.atlas, request.turn) }) : undefined,
    buttons: [...page.offered, ...page.buttons, ...jumps, ...navigationButtons(request, access)],
  };
}

async function run(input: Input<typeof options>, context: Context): Promise<Outcome> {
  const soFar = Object.values(input).every((each) => each === undefined) && (await reportSoFar(context));
  if (soFar) return { reply: soFar };
  const access = await reportAccessFor(context, input.player);
  const request = { ...input, turn: input.turn ?? access.latest };
  if (hasDecisions(request, access) && request.page === undefined && request.battle === undefined) {
    const show = await decisionPageFor(context);
    return { reply: show(await loadOrderContext(context)) };
  }
  const stored = await access.report(request.turn);
  return {
    reply: request.battle ? accountOf(stored.dispatch, request, request.battle) : reportPage(stored, request, access),
  };
}

export const report = action({
  name: 'campaign report',
  description: 'Read your private report of a turn, and give the next turn’s orders by tapping',
  options,
  examples: ['/campaign report', '/campaign report turn:1'],
  audience: 'private',
  costly: true,
  run,
});

export const turnReportPage = inPlace(report, 'campaign report-page');
