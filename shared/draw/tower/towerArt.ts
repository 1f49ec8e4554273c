/** The tower's masonry beyond its bricks, painted in the level's own colours. */
import { DEFAULT_TOWER_COLORS } from '../../level/createLevel'
import { hashPosition } from '../../level/dressCells'
import { modulo } from '../../level/geometry'
import type { Level } from '../../level/level'
import { CROWN } from '../../views/towerOutline'
import { CLEAR, fade, illuminate, parseColor, type Pixel } from '../pixel'
import type { Sprite } from '../Raster'
import { paintedSprite } from './paintedSprite'
import { between, type Sky } from './skies'

export interface Paints {
  readonly brick: Pixel
  readonly stone: Pixel
  readonly ink: Pixel
}

export function paintsOf({ towerColors = DEFAULT_TOWER_COLORS }: Pick<Level, 'towerColors'>): Paints {
  const { wall, platform, stroke } = towerColors
  return { brick: parseColor(wall), stone: parseColor(platform), ink: parseColor(stroke) }
}

const SLATE = parseColor('#3f8487')
const WOOD = parseColor('#7a4a36')
const IRON = parseColor('#38344f')
const WEED = parseColor('#224e49')
const GOLD = ['#b4652c', '#e09632', '#f6c348', '#ffe585'].map(parseColor)
const CLOTH = ['#7d2846', '#ad3a4c', '#d4534f', '#ee8064'].map(parseColor)

/** Lighter above 0, and down to the ink at -1. */
function toned({ ink }: Paints, color: Pixel, tone: number): Pixel {
  return tone < 0 ? between(color, ink, -tone) : illuminate(color, Math.round(256 * (1 + tone)))
}

/** The tone of a wall of bevelled blocks, which repeats after `period`. */
function blockTone(x: number, y: number, width: number, height: number, period: number): number {
  const row = Math.floor(y / height)
  const along = modulo(x + ((row % 2) * width) / 2, period)
  const [across, down] = [along % width, y - row * height]
  if (across < 1 || down > height - 1) return -0.55
  if (down < 1) return 0.1
  return (down > height - 3 ? -0.2 : -0.04) - (hashPosition(Math.floor(along / width), row) % 4) * 0.04
}

/** The tone across a moulding, from 0 at its top to 1 at its foot. */
const mouldingTone = (down: number): number => (down < 0.25 ? 0.1 : down < 0.75 ? -0.06 : -0.5)

/** How far outside a round-headed opening a point lies. The head's centre is at (0, 0). */
const outsideArch = (x: number, y: number, radius: number): number =>
  (y < 0 ? Math.hypot(x, y) : Math.abs(x)) - radius

/** The tone of the dressed stones round an arch. */
function archTone(x: number, y: number, out: number, thickness: number): number {
  if (out > thickness - 1) return -0.7
  const along = y < 0 ? (Math.atan2(Math.abs(x), -y) / Math.PI) * 7 + 0.5 : y / 9
  return along % 1 < 0.13 ? -0.5 : out < 1.2 ? -0.32 : -0.08 - (Math.floor(along) % 2) * 0.08
}

const strip = (width: number, height: number, shader: (x: number, y: number) => Pixel): Sprite =>
  paintedSprite({ x: 0, y: 0, width, height }, shader)

/** A moulding on a row of brackets. */
export function corbelsArt(paints: Paints): Sprite {
  return strip(24, CROWN.corbels, (x, y) => {
    if (y < 8) return toned(paints, paints.stone, mouldingTone(y / 8))
    const out = outsideArch(x - 12, y - 18, 7)
    if (out < 0) return toned(paints, paints.brick, -0.78 + Math.max(0, y - 14) * 0.03)
    return toned(paints, paints.stone, y > 24 || out < 1 ? -0.6 : -0.18 - Math.floor((y - 8) / 6) * 0.09)
  })
}

export function parapetArt(paints: Paints): Sprite {
  return strip(56, CROWN.parapet, (x, y) => {
    const aside = Math.abs(x - 28)
    const top = aside < 18 ? 0 : 22
    if (y < top) return CLEAR
    if (y < top + 5) return toned(paints, paints.stone, mouldingTone((y - top) / 5))
    if (aside > 17 && y < 22) return toned(paints, paints.stone, -0.6)
    if (aside < 1.5 && y > 11 && y < 29) return paints.ink
    return toned(paints, paints.stone, blockTone(x + 4, y - 5, 14, 10, 56) - 0.1)
  })
}

/** One bay of the storey that the bell hangs in. */
export function arcadeArt(paints: Paints): Sprite {
  return strip(84, CROWN.arcade, (x, y) => {
    const [across, down] = [x - 42, y - 42]
    const out = outsideArch(across, down, 27)
    const eaves = -0.5 * Math.max(0, 1 - y / 24)
    const rail = CROWN.arcade - 20
    if (out < 0) {
      if (y < rail) return CLEAR
      if (y < rail + 4) return toned(paints, paints.stone, mouldingTone((y - rail) / 4))
      return modulo(across + 2, 10) < 4 ? toned(paints, paints.stone, -0.25) : CLEAR
    }
    if (out < 7) return toned(paints, paints.stone, archTone(across, down, out, 7) + eaves)
    return toned(paints, paints.brick, blockTone(x, y, 21, 10, 84) + eaves)
  })
}

/** Courses of rounded slates, from the tip of a roof down to its eaves. */
export function slatesArt(paints: Paints, height: number): Sprite {
  const [side, course, period] = [24, 14, 96]
  return strip(period, height, (x, y) => {
    const up = height - y
    if (up < 5) return toned(paints, WOOD, up < 2 ? -0.6 : 0)
    const slateAt = (row: number): { edge: number; tone: number } => {
      const along = modulo(x + ((row % 2) * side) / 2, period)
      const curve = ((along % side) / (side / 2) - 1) ** 2
      return {
        edge: 5 + row * course + 7 * curve * curve,
        tone: hashPosition(Math.floor(along / side), row) % 4,
      }
    }
    const row = Math.floor((up - 5) / course)
    const { edge, tone } = up >= slateAt(row).edge || row === 0 ? slateAt(row) : slateAt(row - 1)
    const above = up - edge
    return toned(paints, SLATE, above < 1.5 ? -0.62 : above < 3.5 ? 0.26 : 0.14 - above * 0.03 - tone * 0.05)
  })
}

export function quayArt(paints: Paints, height: number): Sprite {
  return strip(96, height, (x, y) => {
    if (y < 6) return toned(paints, paints.stone, x % 48 < 1 ? -0.5 : mouldingTone(y / 6))
    const stone = toned(paints, paints.stone, blockTone(x, y - 6, 32, 9, 96) - 0.3)
    return y > height - 4 - (hashPosition(Math.floor(x / 3), 2) % 5) ? between(stone, WEED, 0.7) : stone
  })
}

/** Hangs from (0, 0). */
export function bellArt(paints: Paints, lightSide: number): Sprite {
  return paintedSprite({ x: -26, y: 0, width: 52, height: 70 }, (x, y) => {
    if (y < 20) return Math.abs(x) < 2 ? IRON : CLEAR
    if (y > 62) return Math.hypot(x, y - 63) < 5 ? GOLD[0]! : CLEAR
    const down = (y - 20) / 42
    const reach = 13 * Math.sqrt(Math.min(1, down * 4)) + 11 * down ** 3
    if (Math.abs(x) > reach) return CLEAR
    if (Math.abs(x) > reach - 1 || Math.abs(y - 55) < 1) return toned(paints, GOLD[0]!, -0.3)
    return GOLD[Math.max(0, 3 - Math.floor(Math.abs((x * lightSide) / reach - 0.4) * 3.2))]!
  })
}

/** A swallow-tailed flag on a pole, whose top is at (0, 0). */
export function flagArt(length: number): Sprite {
  return paintedSprite({ x: -6, y: 0, width: 72, height: length }, (x, y) => {
    if (Math.hypot(x, y - 4) < 4) return GOLD[x + y < 4 ? 3 : 1]!
    if (Math.abs(x) < 2 && y > 4) return GOLD[x < 0 ? 1 : 0]!
    const across = y - 22 - Math.sin(x / 8) * Math.min(4, x / 6)
    if (x < 2 || Math.abs(across) > 12 - x / 12 || x > 48 + 2.2 * Math.abs(across)) return CLEAR
    const fold = Math.round(1.7 + 1.1 * Math.cos(x / 8))
    return (Math.abs(across) < 2 ? GOLD : CLOTH)[fold]!
  })
}

export const WINDOW_SIZE = { width: 36, height: 56 }
export const DOOR_SIZE = { width: 58, height: 72 }
const GLOW_REACH = 16

/** Its sill's middle is at (0, 0). A lit one glows on the bricks around it. */
export function windowArt(paints: Paints, glass: Sky['glass'], isLit: boolean): Sprite {
  const { width, height } = WINDOW_SIZE
  const box = {
    x: -width / 2 - GLOW_REACH,
    y: -height - GLOW_REACH,
    width: width + 2 * GLOW_REACH,
    height: height + 2 * GLOW_REACH,
  }
  return paintedSprite(box, (x, y) => {
    const down = y + height - 16
    const out = outsideArch(x, down, 11)
    if (y >= -5 && y < 0 && Math.abs(x) < width / 2)
      return toned(paints, paints.stone, mouldingTone(1 + y / 5))
    if (y >= 0 && y < 3 && Math.abs(x) < width / 2 - 1) return fade(paints.ink, 110)
    if (y >= 0 || out >= 5) {
      const glow = Math.max(0, 1 - Math.hypot(x / (box.width / 2), (y + height / 2) / (box.height / 2)))
      return isLit ? fade(glass[0], Math.round(150 * glow)) : CLEAR
    }
    if (out >= 0) return toned(paints, paints.stone, archTone(x, down, out, 5) - 0.12)
    if (out > -2 || Math.abs(x) < 1 || (down > 0 && down % 12 < 1.5)) return toned(paints, WOOD, -0.6)
    return between(...glass, (down + 8) / 36)
  })
}

/** Its threshold's middle is at (0, 0). */
export function doorArt(paints: Paints): Sprite {
  const { width, height } = DOOR_SIZE
  return paintedSprite({ x: -width / 2, y: -height, width, height }, (x, y) => {
    const down = y + height - width / 2
    const out = outsideArch(x, down, width / 2 - 7)
    if (out >= 7) return CLEAR
    if (out >= 0) return toned(paints, paints.stone, archTone(x, down, out, 7) - 0.08)
    if (out > -2 || Math.abs(x) < 1) return paints.ink
    if (Math.abs(Math.hypot(Math.abs(x) - 6, y + 26) - 2.6) < 1) return GOLD[1]!
    const strap = Math.min(Math.abs(y + 12), Math.abs(y + 42))
    if (strap < 2)
      return toned(paints, IRON, strap < 1 && Math.abs(x) % 7 > 3 && Math.abs(x) % 7 < 5 ? 1.2 : 0)
    const plank = Math.abs(x) / 7
    return toned(
      paints,
      WOOD,
      plank % 1 < 0.14 ? -0.5 : (Math.floor(plank) % 2) * 0.12 - (out > -5 ? 0.3 : 0),
    )
  })
}
