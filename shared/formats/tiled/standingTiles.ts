/** The `belfry:…` properties that say how tiles stand up. */
import { isPiecePart, type PiecePart } from '../../level/piece'
import { TALLEST_WALL } from '../../level/wallHeight'
import { aWhole, type Accept } from './properties'

export const aWallHeight = aWhole(1, TALLEST_WALL)

export function pieceText(part: PiecePart | undefined): string | undefined {
  return part && `${part.x},${part.y} of ${part.width}x${part.height}`
}

export const aPiecePart: Accept<PiecePart> = (value) => {
  const [x = NaN, y = NaN, width = NaN, height = NaN] =
    typeof value === 'string' ? value.split(/,| of |x/).map(Number) : []
  const part = { x, y, width, height }
  return isPiecePart(part) && pieceText(part) === value ? part : undefined
}
