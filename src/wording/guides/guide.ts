export interface Guide {
  title: string;
  credit: string;
  summary: string;
  /** Where the source is unclear or silent, how Astrogator reads it. The rules pages list the same. */
  rulings: readonly string[];
}
