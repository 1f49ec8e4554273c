import { groupBy } from '../../../plainValues'
import type { Keys } from '../../keys'
import type { Node } from './Node'
import type { Survey } from './Survey'

/** A move of a node, by the number of its end. */
type Hop = readonly [from: Node, end: number]

/** Finds the keys that lead from node to node. */
export class Guide {
  private readonly survey: Survey
  /** The keys of the moves that witnesses have taken. */
  private readonly known = new Map<Node, Keys[][]>()

  constructor(survey: Survey) {
    this.survey = survey
  }

  keysOfEnd(node: Node, end: number): Keys[] {
    if (!this.known.has(node)) this.known.set(node, [])
    return (this.known.get(node)![end] ??= this.survey.graph.keysOf(node, node.moves!, { end }))
  }

  keysToTouch(node: Node, index: number): Keys[] {
    return this.survey.graph.keysOf(node, node.moves!, { index })
  }

  /** From where a plain level is entered, by the way that the node was first reached. */
  keysFromStart(node: Node): Keys[] {
    const hops: Hop[] = []
    for (let at = node; at.parent; at = at.parent) hops.push([at.parent, at.end])
    return this.keysOf(hops.reverse())
  }

  /** From a region's place of rest to one of its nodes, or to one that an outlook reached from them. */
  keysBetween(from: Node, to: Node): Keys[] {
    const outside: Hop[] = []
    let at = to
    for (; at.region < 0 && !at.twin; at = at.parent!) outside.push([at.parent!, at.end])
    return this.keysOf([...this.hopsWithin(from, at.twin ?? at), ...outside.reverse()])
  }

  private keysOf(hops: readonly Hop[]): Keys[] {
    return hops.flatMap(([node, end]) => this.keysOfEnd(node, end))
  }

  private hopsWithin(from: Node, to: Node): Hop[] {
    const { survey } = this
    if (from === to) return []
    const fallsOf = groupBy(survey.regions[from.region]!, (node) => (node.place.falling ? node.parent : null))
    const cameBy = new Map<Node, Hop | null>([[from, null]])
    for (const node of cameBy.keys()) {
      if (node === to) break
      const { ends, outcomes } = node.moves!
      ends.forEach((place, end) => {
        const next = place.falling || outcomes?.has(end) ? undefined : survey.nodeOf(place)
        if (next?.region === from.region && !cameBy.has(next)) cameBy.set(next, [node, end])
      })
      for (const fall of fallsOf.get(node) ?? []) cameBy.set(fall, [node, fall.end])
    }
    const hops: Hop[] = []
    for (let hop = cameBy.get(to); hop; hop = cameBy.get(hop[0])) hops.push(hop)
    return hops.reverse()
  }
}
