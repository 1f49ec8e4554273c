import { boundsOfPoints } from '../../level/geometry'
import type { Level } from '../../level/level'
import { propShadow } from '../../shadows/propShadow'
import { receivedShadow, type Darkness } from '../../shadows/receivedShadow'
import { UNDER_A_PROP } from '../../shadows/shadowCase'
import type { Tiling } from '../../views/tiling'
import { rgba } from '../pixel'
import type { Sprite } from '../Raster'
import { shadeBitmap, type Shader } from '../resample'
import { keptInside } from './cellShaders'

/** A soft shape gains nothing from more pixels than this. */
const MAX_WIDTH = 128

/** The shadow on a cell of the given shade, as one picture: drawing it once can darken no pixel twice. */
export function shadowSprite(
  level: Pick<Level, 'layout' | 'light' | 'shadows'>,
  tiling: Tiling,
  shade: number,
  slanted = false,
): Sprite {
  const { length, strength } = level.shadows
  const box = boundsOfPoints(tiling.corners)
  const received = receivedShadow(tiling, level, shade, length)
  const ofProp = shade & UNDER_A_PROP ? propShadow(tiling, level, slanted) : () => 0
  const darkness: Darkness = (x, y) => Math.max(received(x, y), ofProp(x, y))
  const density = Math.min(1, MAX_WIDTH / Math.max(box.width, box.height))
  const shadow: Shader = (x, y) => rgba(0, 0, 0, Math.round(255 * strength * darkness(x, y)))
  const bitmap = shadeBitmap(box, density, keptInside(tiling, shadow))
  return { ...box, bitmap, opaque: false, outline: tiling.corners }
}
