import {
  boundsOfPoints,
  growRect,
  intersectRects,
  modulo,
  type Point,
  type Rect,
  type Size,
} from '../level/geometry'
import type { WorldPoint } from './spaces'
import type { Tiling } from './tiling'

/** More cells than any level has. */
const WHOLE_PLANE: Rect = growRect({ x: 0, y: 0, width: 0, height: 0 }, 2 ** 24)

/** A tiling looks the same again after this many degrees. */
export function turnStepOf({ corners }: Tiling): number {
  return 360 / corners.length
}

/** The linear map that takes the way to each neighbour to that of the one `sides` further round. */
function turning({ corners }: Tiling, sides: number): (offset: Point) => Point {
  const [a, b, turnedA, turnedB] = [0, 1, sides, sides + 1].map((side) => {
    const [from, to] = [side, side + 1].map((i) => corners[modulo(i, corners.length)]!)
    return { x: from!.x + to!.x, y: from!.y + to!.y }
  }) as [Point, Point, Point, Point]
  const area = a.x * b.y - b.x * a.y
  return ({ x, y }) => {
    const [alongA, alongB] = [(x * b.y - y * b.x) / area, (y * a.x - x * a.y) / area]
    return { x: alongA * turnedA.x + alongB * turnedB.x, y: alongA * turnedA.y + alongB * turnedB.y }
  }
}

/**
 * Turns a tiling clockwise about cell (0, 0), to the nearest step. Its shapes stay where they are, and each is
 * given to another cell, so that all that was drawn to fit them still does.
 */
export function turnedTiling(size: Size, unturned: Tiling, degrees: number): Tiling {
  const { corners } = unturned
  const sides = modulo(Math.round(degrees / turnStepOf(unturned)), corners.length)
  if (!sides) return unturned
  const [forth, back] = [turning(unturned, sides), turning(unturned, -sides)]
  const centreOf = (x: number, y: number): WorldPoint => unturned.gridToWorld({ x: x + 0.5, y: y + 0.5 })
  const pivot = centreOf(0, 0)
  const aboutPivot =
    (turn: typeof forth) =>
    ({ x, y }: Point): WorldPoint => {
      const offset = turn({ x: x - pivot.x, y: y - pivot.y })
      return { x: pivot.x + offset.x, y: pivot.y + offset.y }
    }
  const [toTurned, toUnturned] = [aboutPivot(forth), aboutPivot(back)]
  /** The cell that is given the shape of unturned cell (x, y). */
  const ownerOf = (x: number, y: number): Point => unturned.cellAtWorld(toUnturned(centreOf(x, y)))

  function groundUnder({ x, y, width, height }: Rect): Rect {
    // Staggered lines zigzag, so the second from each end may stick out.
    const ends = (length: number): number[] =>
      [0, 1, length - 2, length - 1].filter((i) => i >= 0 && i < length)
    const centres = ends(width).flatMap((i) => ends(height).map((j) => toTurned(centreOf(x + i, y + j))))
    return boundsOfPoints(centres.flatMap((at) => corners.map((c) => ({ x: at.x + c.x, y: at.y + c.y }))))
  }

  /** Steps between shapes as steps between their cells. They differ only between odd and even lines. */
  function turnedSteps(stepsAt: Tiling['across']): Tiling['across'] {
    const byParity = [0, 1, 2, 3].map((parity) => {
      const [x, y] = [parity & 1, parity >> 1]
      const shape = unturned.cellAtWorld(toTurned(centreOf(x, y)))
      return stepsAt(shape.x, shape.y)
        .map((step) => ownerOf(shape.x + step.x, shape.y + step.y))
        .map((cell) => ({ x: cell.x - x, y: cell.y - y }))
    })
    return (x, y) => byParity[(x & 1) | ((y & 1) << 1)]!
  }

  const cellSize = boundsOfPoints(corners).width
  return {
    ...unturned,
    turn: { degrees: sides * turnStepOf(unturned), unturned, forth, back, toTurned, toUnturned },
    ground: groundUnder({ x: 0, y: 0, width: size.width, height: size.height }),
    axes: [forth(unturned.axes[0]), forth(unturned.axes[1])],
    across: turnedSteps((x, y) => unturned.across(x, y)),
    behind: unturned.behind && turnedSteps(unturned.behind),
    gridToWorld: (point) => toTurned(unturned.gridToWorld(point)),
    worldToGrid: (point) => unturned.worldToGrid(toUnturned(point)),
    cellAtWorld(point) {
      const { x, y } = unturned.cellAtWorld(point)
      return ownerOf(x, y)
    },
    forEachCell(world, cells, visit) {
      // Only a large part of the world has enough shapes outside the level to be worth cutting down.
      const isLarge = world.width * world.height > 4096 * cellSize * cellSize
      const part = isLarge ? intersectRects(world, groundUnder(cells)) : world
      if (!part) return
      unturned.forEachCell(part, WHOLE_PLANE, (_x, _y, centreX, centreY) => {
        const { x, y } = unturned.cellAtWorld(toUnturned({ x: centreX, y: centreY }))
        if (x >= cells.x && x < cells.x + cells.width && y >= cells.y && y < cells.y + cells.height)
          visit(x, y, centreX, centreY)
      })
    },
  }
}
