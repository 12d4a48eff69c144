/** Commits `values` by key to a store, under the counter `revision`. */
export function committer(store) {
  return (seen, values, deletes = []) =>
    store.commit({
      revision: { key: 'revision', seen },
      writes: Object.entries(values).map(([key, value]) => ({ key, value })),
      deletes,
    });
}
