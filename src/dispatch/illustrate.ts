import type { FailureLog } from './failure-log.js';
import type { Answer, Reply } from './reply.js';

/** An answer whose picture is still to be drawn. */
export interface Sketched {
  answer: Answer;
  picture: Reply['picture'];
}

/** A picture's facts are in the text too, so the answer goes without one that cannot be drawn. */
export async function illustrate({ answer, picture: sketch }: Sketched, log: FailureLog): Promise<Answer> {
  if (!sketch) return answer;
  const { name, description, ...picture } = sketch;
  try {
    const { drawPicture } = await import('../pictures/draw.js');
    return { ...answer, files: [{ name, description, data: await drawPicture(picture) }, ...(answer.files ?? [])] };
  } catch (error) {
    log.error({ err: error }, 'a picture could not be drawn');
    return answer;
  }
}
