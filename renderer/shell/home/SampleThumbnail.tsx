import { useEffect, useRef, useState, type ReactNode } from 'react'
import { PLAIN_LOOK } from '../../../shared/draw/look'
import { Painter } from '../../../shared/draw/Painter'
import { parseColor } from '../../../shared/draw/pixel'
import { BUILT_IN_IMAGE } from '../../../shared/level/builtInTiles'
import type { Level } from '../../../shared/level/level'
import type { WholeProject } from '../../../shared/project/project'
import type { Sample } from '../../../shared/samples/samples'
import { fitCamera } from '../../../shared/views/camera'
import { createView } from '../../../shared/views/createView'
import type { Camera } from '../../../shared/views/spaces'
import { VIEWS } from '../../../shared/views/viewId'
import { imagesState } from '../../editor/images'
import { useEditorState } from '../../editor/useEditor'
import { opaqueImageData } from '../../widgets/toCanvas'

/** In device pixels: twice the size it is shown at. */
const SIZE = { width: 480, height: 360 }
const DRIFT_PIXELS_PER_MS = 0.04
const SWAY_PIXELS = 90

export type AnySample = Sample<Level | WholeProject>

/** A project is shown by its first level. */
function prepare(sample: AnySample): { painter: Painter; level: Level; camera: Camera } {
  const content = sample.create()
  const level = 'project' in content ? content.levels.get(content.project.levels[0]!.id)! : content
  const view = createView(sample.view, level)
  const fitted = fitCamera(view, { x: 0, y: 0, zoom: 1, ...SIZE })
  const { y } =
    sample.thumbnailRow === undefined ? fitted : view.gridToWorld({ x: 0, y: sample.thumbnailRow })
  return { painter: new Painter(sample.view), level, camera: { ...fitted, y, zoom: sample.thumbnailZoom } }
}

interface SampleThumbnailProps {
  readonly sample: AnySample
  /** The tower turns, and the flat views sway. */
  readonly moving: boolean
}

/** The sample itself, drawn by the painter that the panes use. */
export function SampleThumbnail({ sample, moving }: SampleThumbnailProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null)
  const travelled = useRef(0)
  const [{ painter, level, camera }] = useState(() => prepare(sample))
  const images = useEditorState(imagesState, (state) => state.images)

  useEffect(() => {
    if (!images.has(BUILT_IN_IMAGE)) return undefined
    const animated = moving && !matchMedia('(prefers-reduced-motion: reduce)').matches
    const sky = level.backgroundColor
    const look = sky ? { ...PLAIN_LOOK, background: parseColor(sky) } : PLAIN_LOOK
    let before: number | undefined
    let request = requestAnimationFrame(function draw(now) {
      travelled.current += (now - (before ?? now)) * DRIFT_PIXELS_PER_MS
      before = now
      const drift = VIEWS[sample.view].round
        ? travelled.current
        : SWAY_PIXELS * Math.sin(travelled.current / SWAY_PIXELS)
      const { bitmap } = painter.paint({
        level,
        images,
        look,
        camera: { ...camera, x: camera.x + drift },
      })
      canvas.current?.getContext('2d')?.putImageData(opaqueImageData(bitmap), 0, 0)
      if (animated) request = requestAnimationFrame(draw)
    })
    return () => cancelAnimationFrame(request)
  }, [painter, level, camera, images, moving, sample.view])

  return <canvas ref={canvas} {...SIZE} />
}
