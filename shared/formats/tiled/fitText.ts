import { FIT_MODES, type PictureFit } from '../../level/pictureFit'
import { defined } from '../../plainValues'
import type { Accept } from './properties'

/** Its mode, anchor and opacity, and then any borders. */
export function fitText(fit: PictureFit | undefined): string | undefined {
  return fit && [fit.mode, fit.anchor.x, fit.anchor.y, fit.opacity ?? 1, ...(fit.borders ?? [])].join(' ')
}

export const aFit: Accept<PictureFit> = (value) => {
  const [word, ...rest] = typeof value === 'string' ? value.split(' ') : []
  const [x = NaN, y = NaN, opacity = NaN, ...borders] = rest.map(Number)
  const mode = FIT_MODES.find((each) => each === word)
  const isSound =
    Number.isFinite(x + y) && opacity >= 0 && opacity <= 1 && borders.every((side) => side === side >>> 0)
  if (!mode || !isSound) return undefined
  return defined({
    mode,
    anchor: { x, y },
    borders: mode === 'slices' ? borders : undefined,
    opacity: opacity < 1 ? opacity : undefined,
  })
}
