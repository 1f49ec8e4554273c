import { useMemo, type ReactNode } from 'react'
import { Image } from 'react-konva'
import { drawLooseCells } from '../../shared/draw/drawLooseCells'
import type { LayerGrid } from '../../shared/level/layer'
import type { Pane } from '../editor/pane'
import type { Ghost } from '../editor/pointer'
import { toCanvas } from '../widgets/toCanvas'
import { toDevicePixels, type PanePicture } from './PanePicture'

const GHOST_OPACITY = 0.72

interface Props {
  readonly pane: Pane
  readonly picture: PanePicture
  readonly cells: Ghost
  /** Where the cells, and the pane's view, are on a layer's own grid. */
  readonly grid?: LayerGrid
}

/** Tiles that aren't in the level yet. */
export function GhostTiles({ pane, picture, cells, grid }: Props): ReactNode {
  const drawn = useMemo(() => {
    const scene = grid ? { ...picture.scene, view: pane.view } : picture.scene
    const size = grid && { width: grid.tileWidth, height: grid.tileHeight }
    const loose = drawLooseCells(scene, toDevicePixels(pane.camera), cells, size)
    return loose && { image: toCanvas(loose.bitmap), area: loose.area }
  }, [picture, pane, cells, grid])
  const ratio = devicePixelRatio
  return (
    drawn && (
      <Image
        image={drawn.image}
        x={drawn.area.x / ratio}
        y={drawn.area.y / ratio}
        width={drawn.area.width / ratio}
        height={drawn.area.height / ratio}
        opacity={GHOST_OPACITY}
      />
    )
  )
}
