import { useEffect, useRef, type ReactNode } from 'react'
import type { Tileset } from '../../shared/level/tileset'
import { imagesState } from '../editor/images'
import { useEditorState } from '../editor/useEditor'
import { canvasContext } from '../widgets/canvasContext'
import { drawTile } from '../widgets/drawTile'
import styles from './tiles.module.css'

interface TileThumbProps {
  readonly tileset: Tileset
  /** -1 shows an empty box. */
  readonly tileId: number
  readonly size?: number
}

export function TileThumb({ tileset, tileId, size = 32 }: TileThumbProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null)
  const images = useEditorState(imagesState)
  useEffect(() => {
    const box = { x: 0, y: 0, width: size, height: size }
    const context = canvasContext(canvas.current!, box)
    if (tileId >= 0) drawTile(context, images, tileset, tileId, box)
  }, [images, tileset, tileId, size])
  return <canvas ref={canvas} className={styles.thumb} style={{ width: size, height: size }} />
}
