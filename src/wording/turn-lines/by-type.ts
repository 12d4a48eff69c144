/** A function for each `type` of item, so that the compiler notices one left out. */
export type ByType<Item extends { type: string }, Result = string> = {
  [Type in Item['type']]: (item: Item & { type: Type }) => Result;
};

export function byType<Item extends { type: string }, Result>(table: ByType<Item, Result>, item: Item): Result {
  return table[item.type as Item['type']](item);
}
