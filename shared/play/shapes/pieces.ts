import { boundsOfPoints, clamp, modulo, type Point, type Size } from '../../level/geometry'
import { ROLE_BIT } from '../../level/role'
import { CELL, CELL_SHIFT } from '../platform/tuning'

/**
 * A part of a shape that lies in one column, between two upright lines. In the body's units: x counts from the
 * column's left side, and y up from the level's bottom edge.
 */
export interface Piece {
  /** The role bit of a wall, a one-way platform or a hazard. */
  readonly role: number
  readonly left: number
  readonly right: number
  readonly topLeft: number
  readonly topRight: number
  readonly bottomLeft: number
  readonly bottomRight: number
  /** Its top is slid down, and not stood on. */
  readonly isSteep: boolean
}

/** Rows a column. */
export const STEEPEST = 1.5

/** The highest of a piece's top between two distances from its column's left side, which must overlap it. */
export function topOver({ left, right, topLeft, topRight }: Piece, from: number, to: number): number {
  const x = topRight > topLeft ? Math.min(to, right) : Math.max(from, left)
  return topLeft + ((((topRight - topLeft) * (x - left)) / (right - left)) | 0)
}

export function bottomOver(
  { left, right, bottomLeft, bottomRight }: Piece,
  from: number,
  to: number,
): number {
  const x = bottomRight < bottomLeft ? Math.min(to, right) : Math.max(from, left)
  return bottomLeft + ((((bottomRight - bottomLeft) * (x - left)) / (right - left)) | 0)
}

type Edge = readonly [Point, Point]

const heightAt = ([a, b]: Edge, x: number): number => a.y + ((b.y - a.y) * (x - a.x)) / (b.x - a.x)

/** Cuts a polygon, given in the body's units, at every corner and between columns. */
function* cutIntoPieces(
  corners: readonly Point[],
  role: number,
  from: number,
  to: number,
): Generator<[column: number, Piece]> {
  const edges = corners.map((corner, i): Edge => [corner, corners[(i + 1) % corners.length]!])
  const cuts = new Set([from, to, ...corners.map(({ x }) => x).filter((x) => x > from && x < to)])
  for (let column = (from >> CELL_SHIFT) + 1; column * CELL < to; column++) cuts.add(column * CELL)
  const xs = [...cuts].sort((a, b) => a - b)
  for (let i = 1; i < xs.length; i++) {
    const [left, right] = [xs[i - 1]!, xs[i]!]
    const middle = (left + right) / 2
    const crossed = edges
      .filter(([a, b]) => a.x < middle !== b.x < middle)
      .sort((a, b) => heightAt(a, middle) - heightAt(b, middle))
    const column = left >> CELL_SHIFT
    for (let j = 1; j < crossed.length; j += 2) {
      const [bottom, top] = [crossed[j - 1]!, crossed[j]!]
      yield [
        column,
        {
          role,
          left: left - column * CELL,
          right: right - column * CELL,
          topLeft: Math.round(heightAt(top, left)),
          topRight: Math.round(heightAt(top, right)),
          bottomLeft: Math.round(heightAt(bottom, left)),
          bottomRight: Math.round(heightAt(bottom, right)),
          isSteep: Math.abs(top[1].y - top[0].y) > STEEPEST * Math.abs(top[1].x - top[0].x),
        },
      ]
    }
  }
}

/** Whole numbers stay small however far an object reaches outside its level. */
const FARTHEST = 2 ** 30

/**
 * Visits each cell that a polygon reaches into with the pieces there, or with `null` if it fills the cell. The
 * polygon and the cells are the level's own, with y downward.
 */
export function forEachPiece(
  { width, height, wrap }: Size & { readonly wrap: boolean },
  polygon: readonly Point[],
  role: number,
  visit: (x: number, y: number, piece: Piece | null) => void,
): void {
  const whole = (cells: number): number => clamp(Math.round(cells * CELL), -FARTHEST, FARTHEST)
  const corners = polygon.map(({ x, y }) => ({ x: whole(x), y: whole(height - y) }))
  const bounds = boundsOfPoints(corners)
  const from = wrap ? bounds.x : Math.max(0, bounds.x)
  const to = Math.min(bounds.x + bounds.width, (wrap ? from : 0) + width * CELL)
  if (from >= to) return
  for (const [column, piece] of cutIntoPieces(corners, role, from, to)) {
    const { left, right, topLeft, topRight, bottomLeft, bottomRight } = piece
    const last = Math.min(height - 1, (Math.max(topLeft, topRight) - 1) >> CELL_SHIFT)
    for (let row = Math.max(0, Math.min(bottomLeft, bottomRight) >> CELL_SHIFT); row <= last; row++) {
      const fills =
        right - left === CELL &&
        Math.max(bottomLeft, bottomRight) <= row * CELL &&
        Math.min(topLeft, topRight) >= (row + 1) * CELL
      visit(modulo(column, width), height - 1 - row, fills && role !== ROLE_BIT.oneWay ? null : piece)
    }
  }
}
