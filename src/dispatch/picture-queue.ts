import type { Answer, Reply } from '../command/reply.js';
import { lines, plain } from '../wording/shared/text.js';
import type { FailureLog } from './failure-log.js';
import { FairQueue } from './fair-queue.js';

const MOST_WAITING = 100;
const TOO_MANY = '-# Too many pictures are waiting to be drawn, so this answer is in text. Nothing else is affected.';

/** An answer whose picture is still to be drawn. */
export interface UndrawnAnswer {
  answer: Answer;
  picture: Reply['picture'];
}

/** Pictures are drawn one at a time, since a large one takes tens of megabytes while it is painted. */
export class PictureQueue {
  readonly #queue = new FairQueue(MOST_WAITING);
  readonly #log: FailureLog;

  constructor(log: FailureLog) {
    this.#log = log;
  }

  /** A picture that cannot be drawn gives way to its description. */
  async draw(table: string, { answer, picture: wanted }: UndrawnAnswer): Promise<Answer> {
    if (!wanted) return answer;
    const { name, description, ...picture } = wanted;
    const inText = { ...answer, text: lines(answer.text, description && plain(description)) };
    try {
      const data = await this.#queue.add(table, async () => (await import('../pictures/draw.js')).drawPicture(picture));
      if (!data) return { ...inText, footnote: lines(answer.footnote, TOO_MANY) };
      return { ...answer, files: [{ name, description, data }, ...(answer.files ?? [])] };
    } catch (error) {
      this.#log.error({ err: error }, 'a picture could not be drawn');
      return inText;
    }
  }
}
