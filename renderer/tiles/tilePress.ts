import type { Point } from '../../shared/level/geometry'
import { tilesBetween, type TileGrid } from './tileGrid'

/** Where the pointer or the keyboard's cursor is. */
export interface TileHit {
  readonly grid: TileGrid
  readonly place: Point
  readonly tileId: number | null
  /** From 0 to 1 across the tile's box; `null` from the keyboard. */
  readonly within: Point | null
}

export interface TilePress extends TileHit {
  /** The other corner of the block that Shift takes; without Shift, the place itself. */
  readonly anchor: Point
  /** Ctrl or Cmd is held. */
  readonly adding: boolean
  /** The right button. */
  readonly secondary: boolean
}

export interface TileDrag {
  move(hit: TileHit): void
  release?(): void
}

/** Reports the block of tiles that a press takes, and again each time the drag changes it. */
export function dragBlock(press: TilePress, take: (rows: (number | null)[][]) => void): TileDrag {
  let corner = press.place
  take(tilesBetween(press.grid, press.anchor, corner))
  return {
    move({ grid, place }) {
      if (place.x === corner.x && place.y === corner.y) return
      corner = place
      take(tilesBetween(grid, press.anchor, corner))
    },
  }
}
