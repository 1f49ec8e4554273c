import type { Frame } from '../frame'
import type { Pass } from '../scene/pass'
import { drawGround, drawHills } from './drawLand'
import { drawSea } from './drawSea'
import { drawAir, drawClouds, drawOrb, drawOwnSky, drawStars } from './drawSky'
import { landscapeOf } from './landscape'

/** All that lies around the tower. It slides as the tower turns, which tells the eye that it does. */
export function drawLandscape(pass: Pass, frame: Frame, turn: number, drawBackdrops?: () => void): void {
  const landscape = landscapeOf(pass, frame, turn)
  const { look } = landscape
  drawAir(landscape)
  drawStars(landscape)
  if (!drawOwnSky(landscape)) {
    if (look.scenery) drawOrb(landscape)
    if (look.scenery) drawClouds(landscape)
    drawHills(landscape)
  }
  drawBackdrops?.()
  if (look.base === 'sea') drawSea(landscape)
  else drawGround(landscape)
}
