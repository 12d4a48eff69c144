import { readUpTo, tooLarge, UnopenedFile } from '../command/request.js';

const DISCORD_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const TIMEOUT_MS = 15_000;

/** `api` is `DISCORD_API_URL`, whose server may serve attachments too. */
export function isDiscordFile(address: string, api: string | undefined): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, host, username, password } = new URL(address);
  const allowed = api ? [...DISCORD_ORIGINS, new URL(api).origin] : DISCORD_ORIGINS;
  return allowed.includes(`${protocol}//${host}`) && !username && !password;
}

function notDownloaded(cause: string): UnopenedFile {
  return new UnopenedFile(`That file could not be downloaded: ${cause}.`, 'Nothing has changed. Attach it again.');
}

export async function download(
  { url, size }: { url: string; size: number },
  limit: number,
  api: string | undefined,
  signal: AbortSignal = AbortSignal.timeout(TIMEOUT_MS),
): Promise<Buffer> {
  if (size > limit) throw tooLarge(limit);
  if (!isDiscordFile(url, api)) throw notDownloaded("it is not on Discord's file servers");
  try {
    const { status, body } = await fetch(url, { redirect: 'manual', signal });
    if (status === 200 && body) return await readUpTo(body, limit);
    await body?.cancel();
    throw notDownloaded(`Discord answered with status ${status}`);
  } catch (error) {
    if (error instanceof UnopenedFile) throw error;
    throw notDownloaded(signal.aborted ? 'Discord took too long' : 'the connection failed');
  }
}
