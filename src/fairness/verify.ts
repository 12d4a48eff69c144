import { z } from 'zod';
import type { Omissions } from './audit.js';
import { commitmentOf, DiceStream } from './dice-stream.js';

const hex = z.string().regex(/^[0-9a-f]{64}$/i, 'expected 64 hex digits');
const die = z.object({
  sides: z
    .int()
    .min(1)
    .max(2 ** 32),
  face: z.number(),
});

const range = z
  .object({ first: z.int().min(1), last: z.int().min(1) })
  .refine(({ first, last }) => first <= last, 'expected the first roll before the last');

const auditFileSchema = z.object({
  commitment: hex,
  secret: hex,
  rolls: z.int().min(0).optional(),
  dropped: range.optional(),
  missing: z.array(range).optional(),
  unreadable: z.int().min(0).optional(),
  actions: z.array(z.object({ number: z.int().min(1), id: z.string().optional(), dice: z.array(die).optional() })),
});

type AuditFile = z.infer<typeof auditFileSchema>;

/** Its omissions are those that the file admits to, and are unchecked. */
interface AuditResult extends Omissions {
  /** Empty when the file holds. */
  problems: string[];
  commitment: string;
  rolls: number;
  dice: number;
  /** The numbers of rolls that are still secret, and so unchecked. */
  hidden: number[];
}

function missing(from: number, to: number): string[] {
  if (from > to) return [];
  return [from === to ? `Roll ${from} is missing.` : `Roll ${from} to roll ${to} are missing.`];
}

function numberingProblems({ actions, rolls, dropped, missing: admitted = [] }: AuditFile): string[] {
  const runs = [
    ...(dropped ? [dropped] : []),
    ...admitted,
    ...actions.map(({ number }) => ({ first: number, last: number })),
  ];
  const gaps: string[] = [];
  let last = 0;
  for (const run of runs.sort((a, b) => a.first - b.first)) {
    gaps.push(...(run.first <= last ? [`Roll ${run.first} appears twice.`] : missing(last + 1, run.first - 1)));
    last = Math.max(last, run.last);
  }
  const beyond =
    rolls !== undefined && last > rolls ? [`Roll ${last} is past the ${rolls} that the file says were made.`] : [];
  return [...gaps, ...missing(last + 1, rolls ?? 0), ...beyond];
}

function diceProblems({ actions, secret }: AuditFile): string[] {
  const firstUse = new Map<string, number>();
  return actions.flatMap(({ number, id, dice }) => {
    if (id === undefined && dice === undefined) return [];
    if (id === undefined || !dice?.length) return `Roll ${number} has lost its ${id === undefined ? 'id' : 'dice'}.`;
    if (firstUse.has(id)) return `Roll ${number} has the same id as roll ${firstUse.get(id)}.`;
    firstUse.set(id, number);
    const stream = new DiceStream(secret, id);
    for (const [index, { sides, face }] of dice.entries()) {
      const drawn = stream.roll(sides);
      if (drawn !== face)
        return `Roll ${number} is altered: die ${index + 1} (d${sides}) shows ${face}, and the secret gives ${drawn}.`;
    }
    return [];
  });
}

/** Checks an audit file. `seen` is the commitment that the channel saw, or the start of it, in lower-case hex. */
export function verifyAudit(data: unknown, seen: string | undefined): AuditResult {
  const parsed = auditFileSchema.safeParse(data);
  if (!parsed.success) {
    const [{ path = [], message = '' } = {}] = parsed.error.issues;
    const problem = `This is not an audit file: ${path.join('.') || 'the file'}: ${message}. Use the one from /fair reveal.`;
    return { problems: [problem], commitment: '', rolls: 0, dice: 0, hidden: [] };
  }
  const file = parsed.data;
  const commitment = file.commitment.toLowerCase();
  const secretFits = commitmentOf(file.secret) === commitment;
  return {
    problems: [
      ...(seen && !commitment.startsWith(seen)
        ? [`The file's commitment is ${commitment}, and the one given is ${seen}.`]
        : []),
      ...(secretFits ? diceProblems(file) : ['The secret does not match the commitment.']),
      ...numberingProblems(file),
    ],
    commitment,
    rolls: file.actions.length,
    dice: file.actions.reduce((total, { dice = [] }) => total + dice.length, 0),
    hidden: file.actions.flatMap(({ number, dice }) => (dice ? [] : number)),
    dropped: file.dropped,
    missing: file.missing,
    unreadable: file.unreadable,
  };
}
