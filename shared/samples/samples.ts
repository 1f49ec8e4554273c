import type { Level } from '../level/level'
import type { WholeProject } from '../project/project'
import type { ViewId } from '../views/viewId'
import { bellTower } from './bellTower'
import { dungeon } from './dungeon'
import { highlands } from './highlands'
import { island } from './island'
import { keep } from './keep'
import { ramparts } from './ramparts'
import { spire } from './spire'
import { vault } from './vault'
import { village } from './village'

export interface Sample<Content = Level> {
  readonly id: string
  readonly title: string
  readonly description: string
  /** The view that it was made for. */
  readonly view: ViewId
  /** Near enough to make out the art; the level's edges are cut off. */
  readonly thumbnailZoom: number
  /** The row in the thumbnail's middle, if that isn't the level's. */
  readonly thumbnailRow?: number
  readonly create: () => Content
}

/** The editor opens on the first. */
export const SAMPLES: readonly Sample[] = [
  {
    id: 'dungeon',
    title: 'Dungeon',
    description: 'A pillared hall, a garden and a flooded vault.',
    view: 'square',
    thumbnailZoom: 0.75,
    create: dungeon,
  },
  {
    id: 'village',
    title: 'Village',
    description: 'Houses, hedges and a well beside a river.',
    view: 'iso',
    thumbnailZoom: 0.6,
    create: village,
  },
  {
    id: 'island',
    title: 'Island',
    description: 'A hex board with woods, a stream and a keep.',
    view: 'hex',
    thumbnailZoom: 0.6,
    create: island,
  },
  {
    id: 'highlands',
    title: 'Highlands',
    description: 'A hex tactics map: cliffs, ramps, a waterfall and a wood.',
    view: 'hex',
    thumbnailZoom: 0.5,
    create: highlands,
  },
  {
    id: 'tower',
    title: 'Bell tower',
    description: 'A climb by ladders and ledges, past four kinds of monster.',
    view: 'tower',
    thumbnailZoom: 0.7,
    create: bellTower,
  },
  {
    id: 'spire',
    title: 'Sea spire',
    description: 'A hundred rows of lifts, tunnels and treacherous ledges.',
    view: 'tower',
    thumbnailZoom: 0.42,
    thumbnailRow: -2,
    create: spire,
  },
  {
    id: 'vault',
    title: 'Vault',
    description: 'A puzzle of keys, a lock, a switch and a teleport.',
    view: 'square',
    thumbnailZoom: 0.75,
    create: vault,
  },
  {
    id: 'ramparts',
    title: 'Ramparts',
    description: 'A platformer with spikes, slopes and a double jump.',
    view: 'square',
    thumbnailZoom: 0.7,
    create: ramparts,
  },
]

export const SAMPLE_PROJECT: Sample<WholeProject> = {
  id: 'keep',
  title: 'Keep',
  description: 'A game of three floors and a tower, joined by stairs.',
  view: 'square',
  thumbnailZoom: 0.79,
  create: keep,
}
