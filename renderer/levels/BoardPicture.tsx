import type { ReactNode } from 'react'
import type { Board } from '../../shared/edit/levels/boards'
import { growRect } from '../../shared/level/geometry'
import { createView } from '../../shared/views/createView'
import { ownViewOf } from '../../shared/views/viewId'
import styles from './levelDialogs.module.css'

/** A few cells as they lie on a board, with the first one filled. */
export function BoardPicture({ board }: { readonly board: Board }): ReactNode {
  const { layout } = board
  const halfLines = layout.kind === 'staggered' ? layout.staggerAxis : null
  const size = { width: halfLines === 'x' ? 5 : 3, height: halfLines === 'y' ? 5 : 3 }
  const { tiling } = createView(ownViewOf(board), { ...board, ...size, renderOrder: 'right-down' })
  const outlines = Array.from({ length: size.width * size.height }, (_, i) => {
    const centre = tiling.gridToWorld({ x: (i % size.width) + 0.5, y: Math.floor(i / size.width) + 0.5 })
    return tiling.corners.map(({ x, y }) => `${centre.x + x},${centre.y + y}`).join(' ')
  })
  const { x, y, width, height } = growRect(tiling.ground, board.tileWidth / 16)
  return (
    <svg aria-hidden className={styles.boardPicture} viewBox={`${x} ${y} ${width} ${height}`}>
      {outlines.map((points) => (
        <polygon key={points} points={points} />
      ))}
    </svg>
  )
}
