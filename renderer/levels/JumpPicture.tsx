import type { ReactNode } from 'react'
import { jumpOf } from '../../shared/edit/levels/platformPhysics'
import { boundsOfPoints, type Point } from '../../shared/level/geometry'
import type { Physics } from '../../shared/level/physics'
import { heroArcs } from '../../shared/play/platform/heroArcs'
import styles from './JumpPicture.module.css'

const WIDTH = 320
const HEIGHT = 120
const GROUND = 10
const MARGIN = 10
/** In pixels. A finer grid would be a blur. */
const SMALLEST_CELL = 3

/** The hero and its jumps over a grid of tiles, as the simulation plays them. */
export function JumpPicture({ physics }: { readonly physics: Physics }): ReactNode {
  const { cellWidth, cellHeight, bodyWidth, bodyHeight } = physics
  const { full, tapped = [], doubled = [] } = heroArcs(physics)
  const reach = boundsOfPoints([...full, ...doubled])
  const pixelsPerMetre = Math.min(
    (WIDTH - 2 * MARGIN) / (reach.width * cellWidth + bodyWidth),
    (HEIGHT - GROUND - MARGIN) / Math.max(reach.height * cellHeight, bodyHeight),
  )
  const [across, upward] = [cellWidth * pixelsPerMetre, cellHeight * pixelsPerMetre]
  const [left, floor] = [(WIDTH - reach.width * across) / 2, HEIGHT - GROUND]
  const pointsOf = (arc: readonly Point[]): string =>
    arc.map(({ x, y }) => `${left + x * across},${floor - y * upward}`).join(' ')
  const { height, distance } = jumpOf(physics)
  return (
    <svg
      className={styles.picture}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`A jump ${height.toFixed(1)} tiles high and ${distance.toFixed(1)} tiles long`}
    >
      <pattern id="jump-grid" patternUnits="userSpaceOnUse" x={left} y={floor} width={across} height={upward}>
        <path className={styles.grid} d={`M${across} 0H0V${upward}`} />
      </pattern>
      {Math.min(across, upward) >= SMALLEST_CELL && (
        <rect width={WIDTH} height={floor} fill="url(#jump-grid)" />
      )}
      <rect className={styles.ground} y={floor} width={WIDTH} height={GROUND} />
      <rect
        className={styles.body}
        x={left - (bodyWidth * pixelsPerMetre) / 2}
        y={floor - bodyHeight * pixelsPerMetre}
        width={bodyWidth * pixelsPerMetre}
        height={bodyHeight * pixelsPerMetre}
        rx={3}
      />
      <polyline className={styles.otherArc} points={pointsOf(tapped)} />
      <polyline className={styles.otherArc} points={pointsOf(doubled)} />
      <polyline className={styles.arc} points={pointsOf(full)} />
    </svg>
  )
}
