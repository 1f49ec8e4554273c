import { Encoder } from 'modern-gif'
import { releaseAsRgba } from '../../draw/bitmap'
import { loadImages } from '../../draw/loadImages'
import { createTurningPicture, type TurningPicture } from '../../draw/picture'
import { InputError } from '../../InputError'
import { formatCount, LIMITS } from '../../level/limits'
import { pictureLosses } from '../assets/pictureLosses'
import { refuseRowsOutside } from '../assets/refuseRowsOutside'
import type { FormatHost, Writer } from '../format'
import { MAX_FRAME_PIXELS, scaleWithin, usualGifScale } from './gifScale'
import { loopedMotion, type LoopedMotion } from './loopedMotion'

const FRAMES = 90
const FRAME_MS = 60
/** The rest of the time goes on choosing colours and packing. */
const DRAWING_SHARE = 0.6

async function* encodeGif(
  picture: TurningPicture,
  motion: LoopedMotion,
  turn: number,
  host: FormatHost,
): AsyncGenerator<Uint8Array> {
  const encoder = new Encoder({ width: picture.width, height: picture.height })
  for (let frame = 0; frame < FRAMES; frame++) {
    host.progress?.((DRAWING_SHARE * frame) / FRAMES)
    const bitmap = picture.drawTurned(
      turn + (360 * frame) / FRAMES,
      motion.actorsAt(picture.view, frame / FRAMES),
    )
    await encoder.encode({ data: releaseAsRgba(bitmap), delay: FRAME_MS })
  }
  yield new Uint8Array(await encoder.flush())
}

/** One whole turn of the tower, which loops. */
export const writeGif: Writer = async (level, path, options, host) => {
  const { rows, shadows, turn = 0 } = options
  refuseRowsOutside(level, rows, path)
  const { scale = usualGifScale(level, rows) } = options
  const { images, faults } = await loadImages(level, host, true)
  const motion = loopedMotion(level, (FRAMES * FRAME_MS) / 1000)
  const picture = createTurningPicture(motion.level, images, { rows, shadows, scale })
  const { width, height } = picture
  if (Math.max(width, height) > LIMITS.imageSide || width * height > MAX_FRAME_PIXELS) {
    const limit = `${formatCount(MAX_FRAME_PIXELS)} px in all, or ${formatCount(LIMITS.imageSide)} a side`
    const cure = `take fewer rows, or --scale ${scaleWithin(MAX_FRAME_PIXELS, level, rows)}`
    throw InputError.inFile(
      path,
      `a frame would be ${width} × ${height} px, over the limit of ${limit}; ${cure}`,
    )
  }
  return {
    content: encodeGif(picture, motion, turn, host),
    companions: [],
    losses: pictureLosses(level, faults),
  }
}
