import type { Bitmap } from '../../draw/bitmap'
import { loadImages } from '../../draw/loadImages'
import { createPicture, type Picture } from '../../draw/picture'
import { InputError } from '../../InputError'
import type { Level } from '../../level/level'
import { formatCount, LIMITS } from '../../level/limits'
import { VIEWS } from '../../views/viewId'
import { pictureLosses } from '../assets/pictureLosses'
import type { FormatHost, WriteOptions, Writer } from '../format'
import { pictureCells, shiftsOf } from '../tiled/infinite'
import { encodePng } from './encodePng'

const STRIP_PIXELS = 1 << 20

/** Rounded down to two digits, so that it is easy to type and still fits. */
function scaleThatFits({ width, height }: Picture, scale: number): number {
  const exact = (scale * LIMITS.imageSide) / Math.max(width, height)
  const step = 10 ** (Math.floor(Math.log10(exact)) - 1)
  return Number((Math.floor(exact / step) * step).toPrecision(2))
}

function* stripsOf(picture: Picture, host: FormatHost): Generator<Bitmap> {
  const rows = Math.ceil(STRIP_PIXELS / picture.width)
  for (let top = 0; top < picture.height; top += rows) {
    host.progress?.(top / picture.height)
    yield picture.drawStrip(top, Math.min(rows, picture.height - top))
  }
}

export async function pictureOf(
  level: Level,
  { unroll, view = unroll ? 'tower' : undefined, shadows, scale = 1, turn }: WriteOptions,
  host: FormatHost,
): Promise<{ picture: Picture; losses: string[] }> {
  const { images, faults } = await loadImages(level, host, view && VIEWS[view].round)
  const picture = createPicture(level, images, {
    view,
    shadows,
    scale,
    turn,
    unroll,
    cells: pictureCells(level),
    imageShift: shiftsOf(level).images,
  })
  return { picture, losses: pictureLosses(level, faults) }
}

/** Throws at once if the picture is over the limit. */
export function pngOf(
  picture: Picture,
  path: string,
  scale: number,
  host: FormatHost,
): AsyncIterable<Uint8Array> {
  const { width, height } = picture
  if (Math.max(width, height) > LIMITS.imageSide) {
    const cause = `the picture would be ${width} × ${height} px, over the limit of ${formatCount(LIMITS.imageSide)} px a side`
    throw InputError.inFile(path, `${cause}; it fits at --scale ${scaleThatFits(picture, scale)}`)
  }
  return encodePng(picture, stripsOf(picture, host), host)
}

export const writePng: Writer = async (level, path, options, host) => {
  const { picture, losses } = await pictureOf(level, options, host)
  return { content: pngOf(picture, path, options.scale ?? 1, host), companions: [], losses }
}
