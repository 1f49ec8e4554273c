import type { Size } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import { createView, type AnyView } from '../../shared/views/createView'
import { reliefView } from '../../shared/views/reliefView'
import type { Camera } from '../../shared/views/spaces'
import { ownViewOf } from '../../shared/views/viewId'

const MARGIN = 0.94

export interface MinimapView {
  readonly view: AnyView
  readonly camera: Camera
}

/** The whole level in its own view, hills and all. */
export function minimapOf(level: Level, { width, height }: Size): MinimapView {
  const view = reliefView(createView(ownViewOf(level), level), level)
  const { bounds } = view
  const zoom = MARGIN * Math.min(width / bounds.width, height / bounds.height)
  return {
    view,
    camera: { x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height / 2, zoom, width, height },
  }
}
