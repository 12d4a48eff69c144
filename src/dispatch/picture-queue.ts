import type { Answer, Reply } from '../command/reply.js';
import { lines, plain } from '../wording/shared/text.js';
import type { FailureLog } from './failure-log.js';
import { FairQueue } from './fair-queue.js';

const MOST_WAITING = 100;
const TOO_MANY = '-# Too many pictures are waiting to be drawn, so this answer is in text. Nothing else is affected.';

type WantedPicture = NonNullable<Reply['picture']>;

/** An answer whose picture is still to be drawn. */
export interface UndrawnAnswer {
  answer: Answer;
  picture: Reply['picture'];
}

/** Pictures are drawn one at a time, since a large one takes tens of megabytes while it is painted. */
export class PictureQueue {
  readonly #queue = new FairQueue(MOST_WAITING);
  readonly #begun = new WeakMap<WantedPicture, Promise<Buffer | undefined>>();
  readonly #log: FailureLog;

  constructor(log: FailureLog) {
    this.#log = log;
  }

  /** Unless others are being drawn, paints a picture now, so that it is encoded while its answer is finished. Never rejects. */
  begin(table: string, picture: WantedPicture): Promise<void> {
    return new Promise((resolve) => {
      if (!this.#queue.idle) return resolve();
      const goOn = (): void => resolve();
      const drawn = this.#add(table, picture, goOn);
      this.#begun.set(picture, drawn);
      // A failure is reported if the answer comes to need the picture.
      drawn.then(goOn, goOn);
    });
  }

  /** A picture that cannot be drawn gives way to its description. */
  async draw(table: string, { answer, picture }: UndrawnAnswer): Promise<Answer> {
    if (!picture) return answer;
    const { name, description } = picture;
    const inText = { ...answer, text: lines(answer.text, description && plain(description)) };
    try {
      const data = await (this.#begun.get(picture) ?? this.#add(table, picture));
      if (!data) return { ...inText, footnote: lines(answer.footnote, TOO_MANY) };
      return { ...answer, files: [{ name, description, data }, ...(answer.files ?? [])] };
    } catch (error) {
      this.#log.error({ err: error }, 'a picture could not be drawn');
      return inText;
    }
  }

  #add(
    table: string,
    { name: _, description: __, ...picture }: WantedPicture,
    onPainted?: () => void,
  ): Promise<Buffer | undefined> {
    return this.#queue.add(table, async () => (await import('../pictures/draw.js')).drawPicture(picture, onPainted));
  }
}
