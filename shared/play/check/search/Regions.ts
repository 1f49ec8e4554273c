import { groupBy } from '../../../plainValues'
import { abilityBits } from '../../platform/abilities'
import type { Body } from '../../platform/Body'
import { NO_PROGRESS, type Progress } from '../../progress/progress'
import type { Place } from '../moves/Place'
import { Node } from './Node'
import { Outlook, type Way } from './Outlook'
import type { Survey } from './Survey'

/** The nodes of a region whose moves come near the same gates, with an outlook for each way that those have stood. */
interface Batch {
  readonly sources: readonly Node[]
  readonly outlooks: { readonly outlook: Outlook; readonly ways: readonly Way[] }[]
}

/** A body that has just been put in the level. */
interface Entrance {
  readonly body: Body
  /** The levels that it may have come from, if it is on its way over an edge. */
  readonly behind: readonly string[] | null
}

function gatesOf({ moves }: Node): string {
  const { premises } = moves!
  return premises.length > 0 ? [...new Set(premises.map(({ gate }) => gate))].sort().join() : ''
}

/** A survey's regions as the upper storey sees them. Each way into the level is a region of its own. */
export class Regions {
  readonly survey: Survey

  private readonly entrances = new Map<number, Entrance>()
  private readonly entranceAt = new Map<Place, number>()
  private readonly batches: (Batch[] | undefined)[] = []
  private readonly ownFalls: (ReadonlySet<Place> | undefined)[] = []

  constructor(survey: Survey) {
    this.survey = survey
  }

  entranceOf(body: Body, abilities: number, behind: Entrance['behind']): number {
    const { graph, regions } = this.survey
    const place = graph.exactPlace(body, abilities)
    if (!this.entranceAt.has(place)) {
      const node = new Node(place, NO_PROGRESS)
      node.mayLeave = true
      node.region = regions.push([node]) - 1
      this.entranceAt.set(place, node.region)
      this.entrances.set(node.region, { body, behind })
    }
    return this.entranceAt.get(place)!
  }

  /** An entrance has none. */
  floodedNodesOf(region: number): readonly Node[] {
    return this.entrances.has(region) ? [] : this.survey.regions[region]!
  }

  *waysFrom(region: number, progress: Progress): Generator<void, readonly Way[]> {
    const { survey } = this
    const nodes = survey.regions[region]!
    const entrance = this.entrances.get(region)
    if (!this.suits(region, progress)) {
      const body = entrance?.body ?? nodes[0]!.body
      const to = this.entranceOf(body, this.abilitiesOf(progress), entrance?.behind ?? null)
      return [{ to, touches: [], via: null, end: 0 }]
    }
    if (entrance && !nodes[0]!.moves) {
      nodes[0]!.progress = progress
      if (survey.settle(nodes[0]!, entrance.body)) yield
    }
    if (entrance && !entrance.behind) return yield* this.stepIn(nodes[0]!)
    this.batches[region] ??= (survey.isPlain ? [nodes] : [...groupBy(nodes, gatesOf).values()]).map(
      (sources) => ({
        sources,
        outlooks: [],
      }),
    )
    let all: readonly Way[] = []
    for (const batch of this.batches[region]) {
      let known = this.outlookOf(batch, progress)
      if (!known) {
        this.ownFalls[region] ??= new Set(
          survey.isPlain ? [] : nodes.map(({ place }) => place).filter(({ falling }) => falling),
        )
        const outlook = new Outlook(survey, region, progress, entrance !== undefined)
        const ways = yield* outlook.explore(batch.sources, this.ownFalls[region])
        batch.outlooks.push((known = { outlook, ways: entrance ? onward(ways, entrance.behind!) : ways }))
      }
      all = all.length > 0 ? all.concat(known.ways) : known.ways
    }
    return all
  }

  /** Those that `waysFrom` has found for the same progress. */
  knownOutlooks(region: number, progress: Progress): Outlook[] {
    if (!this.suits(region, progress)) return []
    return (this.batches[region] ?? []).flatMap((batch) => this.outlookOf(batch, progress)?.outlook ?? [])
  }

  /** The regions that it has been found to lead to. */
  neighboursOf(region: number): number[] {
    const ways = (this.batches[region] ?? []).flatMap(({ outlooks }) =>
      outlooks.flatMap((known) => known.ways),
    )
    return ways.flatMap(({ to }) => (typeof to === 'number' ? to : []))
  }

  private abilitiesOf({ abilities }: Progress): number {
    return abilityBits(this.survey.graph.course.roles.rules.physics, abilities)
  }

  /** Each set of abilities has its own regions. Asked what another set could do, a region leads to its like. */
  private suits(region: number, progress: Progress): boolean {
    return this.survey.regions[region]![0]!.place.abilities === this.abilitiesOf(progress)
  }

  private outlookOf({ outlooks }: Batch, progress: Progress): Batch['outlooks'][number] | undefined {
    const { ledger } = this.survey.graph.pilot.situations
    return outlooks.find(({ outlook }) => ledger.allHold(outlook.premises, progress))
  }

  /** A body that was set down, and not carried in, is a place like any other. */
  private *stepIn({ place, progress, moves }: Node): Generator<void, Way[]> {
    const { survey } = this
    let target = survey.nodeOf(place)
    if (!target) {
      target = Object.assign(new Node(place, progress), { moves })
      yield* survey.flood(target)
    }
    return [{ to: target.region, touches: [], via: null, end: 0, target }]
  }
}

/** Going straight back over an edge is of use only where there is nothing to land on, and would never end otherwise. */
function onward(ways: readonly Way[], behind: readonly string[]): readonly Way[] {
  if (!ways.some(({ target }) => target)) return ways
  return ways.filter(({ to }) => typeof to !== 'object' || to.by !== 'edge' || !behind.includes(to.level))
}
