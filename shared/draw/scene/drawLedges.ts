import { boundsOfPoints, modulo } from '../../level/geometry'
import type { Relief } from '../../level/relief'
import type { Sprite } from '../Raster'
import type { Cliff } from '../sprites/CliffSet'
import { AROUND, inclineSprite, ledgeSprite, MAX_DROP } from '../sprites/ledgeSprites'
import { cliffUnder } from './drawCliffs'
import { heightTint } from './heightTint'
import { forEachCellNear, halfCell, type Pass } from './pass'
import type { Scene } from './scene'

/** Cliffs repeat after this many cells. */
const VARIANTS = 2

let cliffCount = 0
const cliffIds = new WeakMap<Cliff, number>()

function idOf(cliff: Cliff): number {
  if (!cliffIds.has(cliff)) cliffIds.set(cliff, cliffCount++)
  return cliffIds.get(cliff)!
}

/** Nothing drops at the level's edge, nor onto a ramp that leads up here. */
function dropsAround({ level }: Scene, relief: Relief, x: number, y: number): number[] {
  const height = relief.heightAt(x, y)
  return AROUND.map((step) => {
    const [toX, toY] = [x + step.x, y + step.y]
    const drop = height - relief.heightAt(toX, toY)
    const isOutside = toY < 0 || toY >= level.height || (!level.wrap && (toX < 0 || toX >= level.width))
    if (drop <= 0 || isOutside) return 0
    const ramp = relief.rampAt(toX, toY)
    return ramp?.step.x === -step.x && ramp.step.y === -step.y ? 0 : Math.min(MAX_DROP, drop)
  })
}

/** Height in a view that faces the ground: a tint, cliffs along the edges that drop, and shaded ramps. */
export function drawLedges(pass: Pass): void {
  const { scene, raster } = pass
  const { relief, tiling, library } = scene
  if (!relief) return
  const box = boundsOfPoints(tiling.corners)
  const fitted = (key: string, make: () => Sprite): Sprite => library.fitted(key, raster.scale, make)
  forEachCellNear(pass, halfCell(scene), (x, y, centreX, centreY) => {
    const height = relief.heightAt(x, y)
    const ramp = relief.rampAt(x, y)
    if (ramp) {
      const { step, rise } = ramp
      const incline = fitted(`incline ${step.x} ${step.y} ${height} ${rise}`, () =>
        inclineSprite(box, step, (climbed) => heightTint(height + climbed * rise)),
      )
      return raster.drawSprite(incline, centreX, centreY)
    }
    if (height === 0) return
    raster.fillOutline(tiling.corners, centreX, centreY, heightTint(height))
    const drops = dropsAround(scene, relief, x, y)
    if (!drops.some(Boolean)) return
    const cliff = cliffUnder(pass, x, y, { x, y: y + 1 })
    const variant = modulo(x + y, VARIANTS)
    const ledge = fitted(`ledge ${idOf(cliff)} ${drops.join('')} ${variant}`, () =>
      ledgeSprite(box, cliff, drops, { x: variant * box.width, y: variant * box.height }),
    )
    raster.drawSprite(ledge, centreX, centreY)
  })
}
