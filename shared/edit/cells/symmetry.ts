import type { Job } from '../../job'
import type { Point } from '../../level/geometry'
import type { Topology } from '../../level/neighbours'
import { isStaggered } from '../../level/stagger'
import { cellToLattice, keepingShape, latticeToCell } from './latticeCells'
import { isHexBoard, mirrorsOf, reflect, RHOMBUS_MIRRORS, type Mirror } from './latticeTurns'
import { forEachRun, visitChunks, type Mask } from './mask'
import { MaskWriter } from './MaskWriter'

export interface Symmetry {
  /** Left and right. */
  readonly mirrorX: boolean
  /** Top and bottom. */
  readonly mirrorY: boolean
  /** How many times a stroke appears around a wrapped level. */
  readonly repeat: number
}

export const NO_SYMMETRY: Symmetry = { mirrorX: false, mirrorY: false, repeat: 1 }

/** One of the places where a stroke appears. Mirroring comes before the shift. */
export interface Echo {
  readonly flipX: boolean
  readonly flipY: boolean
  readonly shift: number
}

const FIRST_CELL: Point = { x: 0, y: 0 }

/** The stroke itself is last, so that it wins where the copies overlap. */
export function echoesOf(level: Topology, { mirrorX, mirrorY, repeat }: Symmetry): Echo[] {
  const count = level.wrap ? Math.min(repeat, level.width) : 1
  const choices = (mirrored: boolean): boolean[] => (mirrored ? [false, true] : [false])
  return Array.from({ length: count }, (_, i) => ({ x: Math.round((i * level.width) / count), y: 0 }))
    .map((start) => keepingShape(level.layout, FIRST_CELL, start).x)
    .flatMap((shift) =>
      choices(mirrorY).flatMap((flipY) => choices(mirrorX).map((flipX) => ({ flipX, flipY, shift }))),
    )
    .reverse()
}

export function isOriginal({ flipX, flipY, shift }: Echo): boolean {
  return !flipX && !flipY && shift === 0
}

/** Mirrors cells in the lines nearest to the level's middle. Doing so twice gives the cell back. */
export function mirrorer(level: Topology, { flipX, flipY }: Echo): (cell: Point) => Point {
  const { layout, width, height } = level
  const mirrors = isHexBoard(level) && width === height && !level.wrap ? RHOMBUS_MIRRORS : mirrorsOf(level)
  const last = cellToLattice(layout, { x: width - 1, y: height - 1 })
  const inMiddle = (mirror: Mirror, point: Point): Point =>
    reflect(mirror, point, Math.floor(mirror.depthOf(last) / 2))
  return (cell) => {
    let point = cellToLattice(layout, cell)
    if (flipX) point = inMiddle(mirrors.flipX, point)
    if (flipY) point = inMiddle(mirrors.flipY, point)
    return latticeToCell(layout, point)
  }
}

/** The result may lie across the seam, or outside the level. */
export function echoCell(level: Topology, echo: Echo, cell: Point): Point {
  const { x, y } = mirrorer(level, echo)(cell)
  return { x: x + echo.shift, y }
}

export function* echoMask(level: Topology, echo: Echo, mask: Mask): Job<Mask> {
  const writer = new MaskWriter(level)
  const mirrored = mirrorer(level, echo)
  const zigzags = isStaggered(level.layout) && level.layout.staggerAxis === 'x'
  function addRun(y: number, start: number, end: number): void {
    const [first, last] = [mirrored({ x: start, y }), mirrored({ x: end - 1, y })]
    if (end - start > 1 && (zigzags || first.y !== last.y)) {
      for (let x = start; x < end; x++) addRun(y, x, x + 1)
    } else {
      const left = Math.min(first.x, last.x) + echo.shift
      writer.addRun(first.y, left, left + end - start)
    }
  }
  yield* visitChunks(mask, (chunk, left, top) => forEachRun(chunk, left, top, addRun))
  return yield* writer.finish()
}
