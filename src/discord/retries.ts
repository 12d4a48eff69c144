import { setTimeout as sleep } from 'node:timers/promises';
import { DefaultRestOptions, type RESTOptions, type ResponseLike } from '@discordjs/rest';
import { RESTJSONErrorCodes } from 'discord.js';

/** Five tries fall inside an interaction's 3 s. discord.js's own come all at once, so a blip would take every one. */
const PAUSES_MS = [100, 200, 400, 800, 1600, 3200];
const CUT_OFF = ['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET'];

/** A try that seemed to fail may have landed, and then Discord calls the next a second response. */
async function landedBefore(response: ResponseLike): Promise<ResponseLike> {
  if (response.status !== 400) return response;
  const body = await response.text();
  const repeated = new RegExp(`"code":\\s*${RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged}\\b`).test(body);
  const { status, statusText, headers } = response;
  const rebuilt = repeated
    ? new Response(null, { status: 204 })
    : new Response(body, { status, statusText, headers: [...headers] });
  return rebuilt as unknown as ResponseLike;
}

/** Tries again after a server error or a broken connection. discord.js sits out rate limits itself. */
export const requestWithRetries: RESTOptions['makeRequest'] = async (url, init) => {
  for (let tries = 0; ; tries++) {
    const pause = PAUSES_MS[tries];
    try {
      const response = await DefaultRestOptions.makeRequest(url, init);
      if (response.status < 500 || pause === undefined) return tries === 0 ? response : await landedBefore(response);
      await response.arrayBuffer();
    } catch (error) {
      if (pause === undefined || !CUT_OFF.includes((error as { code?: string }).code ?? '')) throw error;
    }
    await sleep(pause);
  }
};
