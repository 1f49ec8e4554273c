import { groupBy } from '../../../plainValues'
import { BODY_LENGTH } from '../../platform/Body'
import type { Hop } from '../timed/Hop'
import type { Node } from './Node'
import type { Survey } from './Survey'

/** A move of a node, by the number of its end. */
type Link = readonly [from: Node, end: number]

/** Finds the hops that lead from node to node. The same move is always the same hop. */
export class Guide {
  private readonly survey: Survey
  /** By the number of an end, or by the complement of a cell's index. */
  private readonly hops = new Map<Node, Map<number, Hop>>()
  /** For each node that a way has been asked from, how the others of its region are reached, as far as is known. */
  private readonly trees = new Map<
    Node,
    { cameBy: Map<Node, Link | null>; growth: Iterator<Node, undefined> }
  >()
  private readonly fallsIn = new Map<number, Map<Node | null, Node[]>>()

  constructor(survey: Survey) {
    this.survey = survey
  }

  hopToEnd(node: Node, end: number): Hop {
    return this.hopOf(node, end, () => {
      const { ends, endStates, outcomes, moments } = node.moves!
      const outcome = outcomes?.get(end)
      return {
        to: endStates.subarray(end * BODY_LENGTH, (end + 1) * BODY_LENGTH),
        isLoose: ends[end]!.falling || (moments?.has(end) ?? false),
        touches: outcome?.trail.touches ?? [],
        departure: outcome?.departure,
      }
    })
  }

  hopToTouch(node: Node, cell: number): Hop {
    return this.hopOf(node, ~cell, () => ({ to: null, isLoose: true, touches: [], cell }))
  }

  /** From where a plain level is entered, by the way that the node was first reached. */
  hopsFromStart(node: Node): Hop[] {
    const hops: Hop[] = []
    for (let at = node; at.parent; at = at.parent) hops.push(this.hopToEnd(at.parent, at.end))
    return hops.reverse()
  }

  /** From a region's place of rest to one of its nodes, or to one that an outlook reached from them. */
  hopsBetween(from: Node, to: Node): Hop[] {
    const hops: Hop[] = []
    let at = to
    for (; at.region < 0 && !at.twin; at = at.parent!) hops.push(this.hopToEnd(at.parent!, at.end))
    const cameBy = this.treeFrom(from, at.twin ?? at)
    for (let link = cameBy.get(at.twin ?? at); link; link = cameBy.get(link[0]))
      hops.push(this.hopToEnd(...link))
    return hops.reverse()
  }

  private hopOf(node: Node, key: number, describe: () => Omit<Hop, 'from' | 'moment' | 'keys'>): Hop {
    if (!this.hops.has(node)) this.hops.set(node, new Map())
    const hops = this.hops.get(node)!
    if (!hops.has(key)) {
      const { graph, timed } = this.survey
      const goal = key < 0 ? { index: ~key } : { end: key }
      const keys = graph.keysOf(node, node.moves!, goal)
      const { state, moment, cues, touched } = node.moves!
      const at = key < 0 ? touched.indexOf(~key) : key
      const cue = keys
        ? undefined
        : cues.findLast(({ firstEnd, firstTouched }) => (key < 0 ? firstTouched : firstEnd) <= at)
      const timedKeys = cue && graph.timedKeysOf(node, node.moves!, goal, timed.get(cue.manner)!, cue)
      hops.set(key, { ...describe(), from: state, moment, cue, keys: timedKeys ?? keys })
    }
    return hops.get(key)!
  }

  private treeFrom(from: Node, to: Node): ReadonlyMap<Node, Link | null> {
    const { survey, trees, fallsIn } = this
    const { region } = from
    if (!trees.has(from)) {
      const cameBy = new Map<Node, Link | null>([[from, null]])
      trees.set(from, { cameBy, growth: cameBy.keys() })
    }
    if (!fallsIn.has(region))
      fallsIn.set(
        region,
        groupBy(survey.regions[region]!, (node) => (node.place.falling ? node.parent : null)),
      )
    const { cameBy, growth } = trees.get(from)!
    while (!cameBy.has(to)) {
      const { done, value: node } = growth.next()
      if (done) break
      const { ends, outcomes } = node.moves!
      ends.forEach((place, end) => {
        const next = place.falling || outcomes?.has(end) ? undefined : survey.nodeOf(place)
        if (next?.region === region && !cameBy.has(next)) cameBy.set(next, [node, end])
      })
      for (const fall of fallsIn.get(region)!.get(node) ?? []) cameBy.set(fall, [node, fall.end])
    }
    return cameBy
  }
}
