import { towerLookOf } from '../../level/towerLook'
import { CROWN, roofHeight } from '../../views/towerOutline'
import type { TowerView } from '../../views/towerView'
import type { Frame } from '../frame'
import type { Sprite } from '../Raster'
import type { Pass } from '../scene/pass'
import { drawRing, type Ring } from './drawRing'
import { QUAY_HEIGHT, QUAY_SPREAD } from './drawSea'
import { keptSprite } from './paintedSprite'
import { arcadeArt, bellArt, corbelsArt, flagArt, paintsOf, parapetArt, quayArt, slatesArt } from './towerArt'

const OVERHANG = 12
const EAVES = 24

type RingDrawer = (ring: Ring, side: 'near' | 'far') => void

/** What stands on the tower and what it stands on, from back to front. `upright` draws at the axis. */
export function composeCrownAndBase(
  pass: Pass,
  ring: RingDrawer,
  upright: (sprite: Sprite, y: number) => void,
): void {
  const { scene, raster } = pass
  const { level } = scene
  const view = scene.view as TowerView
  const { top, base } = towerLookOf(level)
  const shaft = view.radiusAt(0)
  const paints = paintsOf(level)
  const art = (key: string, make: () => Sprite): Sprite => keptSprite(pass, key, make)

  if (base === 'sea' && level.bottomEdge !== 'pit') {
    const quay = art('quay', () => quayArt(paints, QUAY_HEIGHT))
    ring(
      { art: quay, top: level.height * view.rowHeight, radiusAt: () => view.radiusAt(1) + QUAY_SPREAD },
      'near',
    )
  }
  if (top === 'flat' || raster.world.y > 0) return

  if (top === 'battlements') {
    const parapet = {
      art: art('parapet', () => parapetArt(paints)),
      top: -CROWN.corbels - CROWN.parapet,
      radiusAt: () => shaft + OVERHANG - 2,
    }
    upright(
      art('flag', () => flagArt(CROWN.pole + CROWN.parapet)),
      parapet.top - CROWN.pole,
    )
    ring(parapet, 'near')
  } else {
    const arcade = {
      art: art('arcade', () => arcadeArt(paints)),
      top: -CROWN.corbels - CROWN.arcade,
      radiusAt: () => shaft * 0.9,
    }
    const height = roofHeight(shaft)
    ring(arcade, 'far')
    upright(
      art('bell', () => bellArt(paints, level.light.endsWith('east') ? 1 : -1)),
      arcade.top,
    )
    ring(arcade, 'near')
    upright(
      art('flag', () => flagArt(CROWN.pole + 16)),
      arcade.top - height - CROWN.pole,
    )
    // The slope eases towards the eaves, as a spire's does.
    const radiusAt = (down: number): number => 2 + (shaft + EAVES) * (0.68 * down + 0.32 * down ** 4)
    ring({ art: art('slates', () => slatesArt(paints, height)), top: arcade.top - height, radiusAt }, 'near')
  }
  const radiusAt = (down: number): number => shaft + OVERHANG * Math.min(1, Math.ceil((1 - down) * 4) / 3)
  ring({ art: art('corbels', () => corbelsArt(paints)), top: -CROWN.corbels, radiusAt }, 'near')
}

export function drawCrownAndBase(pass: Pass, frame: Frame, turn: number): void {
  const { level, view } = pass.scene
  const turns = turn / (view as TowerView).circumference
  composeCrownAndBase(
    pass,
    (ring, side) => drawRing(frame, ring, side, turns, level.light),
    (sprite, y) => pass.raster.drawUpright(sprite, 0, y),
  )
}
