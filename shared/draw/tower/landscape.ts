import { towerLookOf, type TowerLook } from '../../level/towerLook'
import type { TowerView } from '../../views/towerView'
import type { Frame } from '../frame'
import { pixelEdge } from '../Raster'
import type { Pass } from '../scene/pass'
import { SKIES, type Sky } from './skies'

/** The sea reaches this far up behind the tower's foot, in world pixels. */
const FAR_WATER = 44

/** What the parts of the landscape share while one frame is drawn. Rows count from the frame's top. */
export interface Landscape {
  readonly pass: Pass
  readonly frame: Frame
  readonly look: TowerLook
  readonly sky: Sky
  readonly view: TowerView
  /** Far from a huge tower the landscape keeps a size that can be seen. */
  readonly scale: number
  readonly foot: number
  readonly horizon: number
  /** -1 when the light comes from the left, and 1 from the right. */
  readonly lightSide: number
  /** Where the frame's left edge lies on something that follows the turn by this share. */
  slide(drift: number): number
}

export function landscapeOf(pass: Pass, frame: Frame, turn: number): Landscape {
  const { level } = pass.scene
  const view = pass.scene.view as TowerView
  const look = towerLookOf(level)
  const scale = Math.max(frame.scale, 0.3)
  const foot = pixelEdge(level.height * view.rowHeight * frame.scale) - frame.corner.y
  const followed = pass.scene.look.stillLandscape ? 0 : turn
  return {
    pass,
    frame,
    look,
    sky: SKIES[look.sky],
    view,
    scale,
    foot,
    horizon: foot - (look.base === 'sea' ? Math.round(FAR_WATER * scale) : 0),
    lightSide: level.light.endsWith('east') ? 1 : -1,
    slide: (drift) => frame.corner.x + followed * frame.scale * drift,
  }
}
