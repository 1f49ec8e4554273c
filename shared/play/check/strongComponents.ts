/** A directed graph: the edges of node `n` lead to `targets[first[n]]` up to `targets[first[n + 1] - 1]`. */
export interface PackedGraph {
  readonly first: ArrayLike<number>
  readonly targets: ArrayLike<number>
}

/** Packs edges that are given as a flat list of pairs: from, to, from, to. */
export function packGraph(
  count: number,
  pairs: ArrayLike<number>,
): { first: Int32Array; targets: Int32Array } {
  const first = new Int32Array(count + 1)
  for (let i = 0; i < pairs.length; i += 2) first[pairs[i]!]!++
  for (let i = 1; i <= count; i++) first[i]! += first[i - 1]!
  const targets = new Int32Array(pairs.length / 2)
  for (let i = pairs.length - 2; i >= 0; i -= 2) targets[--first[pairs[i]!]!] = pairs[i + 1]!
  return { first, targets }
}

/** Numbers the sets of nodes that all lead to each other, from 0 up, by Tarjan's method. */
export function strongComponents({ first, targets }: PackedGraph): { componentOf: number[]; count: number } {
  const nodes = first.length - 1
  const filled = (value: number): number[] => Array<number>(nodes).fill(value)
  const [componentOf, order, lowest, nextEdge] = [filled(-1), filled(0), filled(0), filled(0)]
  const path: number[] = []
  const unplaced: number[] = []
  let [count, seen] = [0, 0]
  function open(node: number): void {
    order[node] = lowest[node] = ++seen
    nextEdge[node] = first[node]!
    path.push(node)
    unplaced.push(node)
  }
  for (let root = 0; root < nodes; root++) {
    if (!order[root]) open(root)
    while (path.length > 0) {
      const node = path[path.length - 1]!
      if (nextEdge[node]! < first[node + 1]!) {
        const target = targets[nextEdge[node]!++]!
        if (!order[target]) open(target)
        else if (componentOf[target]! < 0) lowest[node] = Math.min(lowest[node]!, order[target]!)
        continue
      }
      path.pop()
      const parent = path[path.length - 1]
      if (parent !== undefined) lowest[parent] = Math.min(lowest[parent]!, lowest[node]!)
      if (lowest[node] !== order[node]) continue
      while (componentOf[node]! < 0) componentOf[unplaced.pop()!] = count
      count++
    }
  }
  return { componentOf, count }
}
