import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { omissionsNote } from '../fairness/audit.js';
import { verifyAudit } from '../fairness/verify.js';
import { decodeText } from '../files/text.js';
import { counted, lines } from '../wording/shared/text.js';
import { StartupError } from './startup-error.js';

const MOST_PROBLEMS = 20;

function readAudit(path: string): unknown {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new StartupError(
      `${path} could not be read (${(error as NodeJS.ErrnoException).code}). Give the path of the file from /fair reveal.`,
    );
  }
  try {
    const zipped = bytes[0] === 0x1f && bytes[1] === 0x8b;
    return JSON.parse(decodeText(zipped ? gunzipSync(bytes) : bytes).text);
  } catch {
    throw new StartupError(`${path} is not JSON, or is cut short. Download the file from /fair reveal again.`);
  }
}

function parseCommitment(typed: string): string {
  const digits = typed
    .trim()
    .toLowerCase()
    .replace(/(…|\.+)$/, '');
  if (/^[0-9a-f]{8,64}$/.test(digits)) return digits;
  throw new StartupError(
    "--commitment needs 8 to 64 hex digits. Copy it from /fair show, or from a roll's small print.",
  );
}

/** `astrogator verify`. Prints its verdict, and gives the exit code. */
export function runVerify(path: string, seen: string | undefined): number {
  const { problems, commitment, rolls, dice, hidden, ...omissions } = verifyAudit(
    readAudit(path),
    seen === undefined ? seen : parseCommitment(seen),
  );
  if (problems.length > 0) {
    const more = problems.length - MOST_PROBLEMS;
    console.log(lines('FAILED', ...problems.slice(0, MOST_PROBLEMS), more > 0 && `…and ${more} more.`));
    return 1;
  }
  // A host could leave out a roll and call it damaged, so such a file does not pass.
  const whole = !omissions.missing?.length;
  const matching = `${counted(dice, 'die', 'dice')} that match the secret.`;
  console.log(
    lines(
      whole
        ? `OK: ${counted(rolls, 'roll')} with no gaps, and ${matching}`
        : `INCOMPLETE: ${counted(rolls, 'roll')} with gaps, and ${matching}`,
      omissionsNote(omissions),
      hidden.length > 0 && `Still secret, so not checked: roll ${hidden.join(', ')}.`,
      seen
        ? `The commitment is the one given: ${commitment}.`
        : `A file can only agree with itself. Check that the channel saw the commitment ${commitment}, or give --commitment.`,
    ),
  );
  return whole ? 0 : 1;
}
