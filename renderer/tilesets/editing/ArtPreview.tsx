import { useEffect, useRef, type ReactNode } from 'react'
import { growRect, uniteRects, type Rect } from '../../../shared/level/geometry'
import { tileSource } from '../../../shared/level/sheetIds'
import type { Tileset } from '../../../shared/level/tileset'
import { imagesState } from '../../editor/images'
import { useEditorState } from '../../editor/useEditor'
import { canvasContext, themeColor } from '../../widgets/canvasContext'
import { drawTile } from '../../widgets/drawTile'
import { groundOfTile } from './groundOfTile'
import styles from './tileset.module.css'

const SIZE = { width: 280, height: 240 }

/** A cell's corners, as shares of its box. A hexagon may stand on a side or a corner, so it shows the box. */
const OUTLINES = {
  isometric: 'M.5 0 1 .5 .5 1 0 .5z',
  hex: 'M0 0H1V1H0z',
}

function outlineOf({ art }: Tileset, { x, y, width, height }: Rect): Path2D {
  const outline = new Path2D()
  outline.addPath(new Path2D(OUTLINES[art === 'hex' ? art : 'isometric']), {
    a: width,
    d: height,
    e: x,
    f: y,
  })
  return outline
}

/** One tile with the outline of the cell that it stands on. */
export function ArtPreview({
  tileset,
  tileId,
}: {
  readonly tileset: Tileset
  readonly tileId: number
}): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null)
  const images = useEditorState(imagesState)
  useEffect(() => {
    const context = canvasContext(canvas.current!, SIZE)
    const source = tileSource(tileset, tileId)
    const { width, height } = source?.crop ??
      source?.image ?? { width: tileset.tileWidth, height: tileset.tileHeight }
    const art = { x: 0, y: tileset.tileHeight - height, width, height }
    const ground = groundOfTile(tileset)
    const all = growRect(uniteRects(art, ground), ground.width / 16)
    const scale = Math.min(SIZE.width / all.width, SIZE.height / all.height)
    context.translate(SIZE.width / 2, SIZE.height / 2)
    context.scale(scale, scale)
    context.translate(-all.x - all.width / 2, -all.y - all.height / 2)
    drawTile(context, images, tileset, tileId, art)
    context.lineWidth = 2 / scale
    context.strokeStyle = themeColor('--accent')
    context.stroke(outlineOf(tileset, ground))
  }, [images, tileset, tileId])
  return (
    <figure className={styles.artPreview}>
      <canvas ref={canvas} style={SIZE} />
      <figcaption className={styles.help}>
        {tileset.art === 'hex'
          ? 'The box should just hold the tile’s hexagon.'
          : 'The outline is the cell. Match it to the tile’s ground.'}
      </figcaption>
    </figure>
  )
}
