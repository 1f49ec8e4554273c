import FlatQueue from 'flatqueue'
import { Body, BODY_LENGTH } from '../../platform/Body'
import type { Progress } from '../../progress/progress'
import { GATE_SHIFT, isFurtherOn } from '../moves/falls'
import type { Moves, Place } from '../moves/Place'
import { NO_TRAIL, type Trail } from '../moves/Trail'
import type { Moment } from '../timed/Scene'

/** A place as one search reached it: in an exact state, by an exact way. */
export class Node {
  readonly place: Place
  progress: Progress
  /** The node that it was reached from, and by which end. */
  parent: Node | null = null
  end = 0
  /** `null` until the search has gone on from it. */
  moves: Moves | null = null
  /** What has been set off since leaving a region. */
  trail: Trail = NO_TRAIL
  /** The number of the region that it belongs to, if any. */
  region = -1
  /** The flood that reached it, and its number there. */
  flood = 0
  number = 0
  /** Whether some move of its own leaves its region, or isn't free. */
  mayLeave = false
  /** The node of a region that this one is, under other premises. */
  twin: Node | null = null

  constructor(place: Place, progress: Progress) {
    this.place = place
    this.progress = progress
  }

  /** Loads the state in which it was reached from its parent. */
  loadInto(body: Body): Body {
    return body.load(this.parent!.moves!.endStates, this.end * BODY_LENGTH)
  }

  /** When it was reached, if that matters. */
  get moment(): Moment | null {
    return this.parent?.moves!.moments?.get(this.end) ?? null
  }

  /** Whether an end of another node should stand for this fall in place of its own. */
  yieldsTo({ moves }: Node, end: number): boolean {
    if (!this.place.falling || this.moves) return false
    return isFurtherOn(moves!.endStates, end, this.parent!.moves!.endStates, this.end)
  }

  get body(): Body {
    return new Body().load(this.moves!.state, 0)
  }
}

/** Falls wait for all the rests, then go from the top down, so that each has all its arrivals to choose from. */
export class Frontier {
  private readonly rests: Node[] = []
  private readonly falls = new FlatQueue<Node>()
  private nextRest = 0
  private isSweeping = false

  add(node: Node): void {
    if (!node.place.falling) this.rests.push(node)
    else this.falls.push(node, -(node.parent!.moves!.endStates[node.end * BODY_LENGTH + 1]! >> GATE_SHIFT))
  }

  take(): Node | undefined {
    const { rests, falls } = this
    const hasRests = this.nextRest < rests.length
    this.isSweeping = falls.length > 0 && (this.isSweeping || !hasRests)
    return this.isSweeping ? falls.pop() : hasRests ? rests[this.nextRest++] : undefined
  }
}
