import type Konva from 'konva'
import { useMemo, useRef, type ReactNode } from 'react'
import { Shape } from 'react-konva'
import { releaseAsRgba } from '../../shared/draw/bitmap'
import { drawLooseCells } from '../../shared/draw/drawLooseCells'
import type { LayerGrid } from '../../shared/level/layer'
import type { Pane } from '../editor/pane'
import type { Ghost } from '../editor/pointer'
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
    if (!loose) return null
    const { bitmap, area } = loose
    return { pixels: new ImageData(releaseAsRgba(bitmap), bitmap.width, bitmap.height), area }
  }, [picture, pane, cells, grid])
  // A new canvas for each step of a pan or a zoom would cost more than drawing the ghost.
  const canvas = useRef<OffscreenCanvas>(null)
  if (!drawn) return null
  const { pixels, area } = drawn

  function draw(context: Konva.Context): void {
    const { width, height } = pixels
    const image = (canvas.current ??= new OffscreenCanvas(width, height))
    if (image.width !== width || image.height !== height) Object.assign(image, { width, height })
    image.getContext('2d')!.putImageData(pixels, 0, 0)
    const ratio = devicePixelRatio
    context.drawImage(image, area.x / ratio, area.y / ratio, width / ratio, height / ratio)
  }
  return <Shape sceneFunc={draw} opacity={GHOST_OPACITY} />
}
