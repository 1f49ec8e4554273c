import type { Job } from '../../job'
import type { CellGrid } from '../../level/cellGrid'
import type { Point } from '../../level/geometry'
import type { GridWriter } from '../../level/GridWriter'
import type { Level } from '../../level/level'
import type { Topology } from '../../level/neighbours'
import type { Mask } from './mask'

/** Tiles were put down or taken away, wherever two grids differ. */
export interface Repainting {
  readonly layerId: number
  readonly before: CellGrid
  readonly after: CellGrid
  /** Terrain stays as it is, or closes off where it was removed, or also joins up where it has arrived. */
  readonly terrain: 'leave' | 'close' | 'join'
}

/** A cell, with the tiles that lie around it. */
export interface Site extends Point {
  readonly level: Topology
  readonly cells: GridWriter
}

/** Finished pieces were put side by side, as by a resize or a merge. */
export interface Assembly {
  readonly layerId: number
  /** The cells that may have new neighbours. */
  readonly seams: Mask
  /** Where the tile on a seam came from. Among like neighbours it stays, since it may be hand-picked. */
  sourcesOf(x: number, y: number): readonly Site[]
}

export type LayerChange = Repainting | Assembly

/** Brings one kind of derived tile up to date, in a level that already holds the change. */
export type Deriver = (level: Level, change: LayerChange) => Job<Level>
