/** Enough for a shell to answer together, and few enough files to have open at once. */
export const BATCH_SIZE = 200

/** Asks for a batch of items at once, where one by one would wait for each and all at once would swamp the shell. */
export async function* inBatches<Item, Answer>(
  items: readonly Item[],
  ask: (item: Item) => Answer | Promise<Answer>,
): AsyncGenerator<(readonly [Item, Answer])[]> {
  for (let first = 0; first < items.length; first += BATCH_SIZE) {
    const batch = items.slice(first, first + BATCH_SIZE)
    const answers = await Promise.all(batch.map((item) => ask(item)))
    yield batch.map((item, i) => [item, answers[i]!] as const)
  }
}
