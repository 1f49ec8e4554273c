/** LDtk's own icons aren't in a project, and aren't ours to ship. These stand in for them. */
import { fromUint8Array } from 'js-base64'
import type { Bitmap } from '../../../draw/bitmap'
import { brightness, CLEAR, darken, parseColor, rgba, type Pixel } from '../../../draw/pixel'
import { glyphRows } from '../../../draw/pixelFont'
import { shadeBitmap } from '../../../draw/resample'
import { joinBytes } from '../../../joinBytes'
import type { ImageRef } from '../../../level/tileset'
import type { FormatHost } from '../../format'
import { encodePng } from '../../png/encodePng'
import type { TilesetDef } from '../schema'

export const BADGE_SIDE = 16
const HUES = ['#c86b6b', '#c9955a', '#b5b058', '#6fae6a', '#58a9a5', '#6690c8', '#9178c6'].map(parseColor)
const [LIGHT_INK, DARK_INK] = [rgba(255, 250, 240), rgba(34, 28, 40)]

async function asImage(bitmap: Bitmap, host: FormatHost): Promise<ImageRef> {
  const pieces: Uint8Array[] = []
  for await (const piece of encodePng(bitmap, [bitmap], host)) pieces.push(piece)
  return {
    path: `data:image/png;base64,${fromUint8Array(joinBytes(pieces))}`,
    width: bitmap.width,
    height: bitmap.height,
  }
}

/** A square with cut corners and a dark edge. */
function plate(x: number, y: number, color: Pixel): Pixel {
  const [across, down] = [Math.min(x, BADGE_SIDE - x), Math.min(y, BADGE_SIDE - y)]
  if (across + down < 2) return CLEAR
  return Math.min(across, down) < 1 || across + down < 3.5 ? darken(color, 140) : color
}

/** The first letters of a name, on its colour. */
export function badgeImage(name: string, color: string, host: FormatHost): Promise<ImageRef> {
  const glyphs = Array.from(name.slice(0, 2), (char) => glyphRows(char) ?? glyphRows('?')!)
  const fill = parseColor(color)
  const left = glyphs.length === 1 ? 6 : 2.5
  const bitmap = shadeBitmap({ x: 0, y: 0, width: BADGE_SIDE, height: BADGE_SIDE }, 1, (x, y) => {
    const column = Math.floor(x - left)
    const bits = glyphs[Math.floor(column / 6)]?.[Math.floor(y - 4)] ?? 0
    if (!(((bits << 1) >> (5 - (column % 6))) & 1)) return plate(x, y, fill)
    return brightness(fill) > 150 ? DARK_INK : LIGHT_INK
  })
  return asImage(bitmap, host)
}

/** Neighbouring tiles differ in colour, so that a level's shapes can still be made out. */
export function iconSheetImage(
  { pxWid, pxHei, tileGridSize }: TilesetDef,
  host: FormatHost,
): Promise<ImageRef> {
  const bitmap = shadeBitmap(
    { x: 0, y: 0, width: Math.min(pxWid, 2048), height: Math.min(pxHei, 2048) },
    1,
    (x, y) => {
      const color = HUES[(Math.floor(x / tileGridSize) + 3 * Math.floor(y / tileGridSize)) % HUES.length]!
      const [u, v] = [x, y].map((at) => ((at % tileGridSize) * BADGE_SIDE) / tileGridSize) as [number, number]
      return Math.abs(u - 8) + Math.abs(v - 8) < 4 ? darken(color, 190) : plate(u, v, color)
    },
  )
  return asImage(bitmap, host)
}
