import type { LevelObject } from '../../../shared/level/levelObject'
import { objectToLevel } from '../../../shared/level/objectPosition'

export const SHAPE_COLOR = '#4de1ff'

/** A collision shape's outline in its tile's pixels, as SVG path data. */
export function shapePath(shape: LevelObject): string {
  const at = (x: number, y: number): string => Object.values(objectToLevel(shape, { x, y })).join(' ')
  if ('points' in shape)
    return `M${shape.points.map(({ x, y }) => at(x, y)).join('L')}${shape.shape === 'polygon' ? 'Z' : ''}`
  const { width, height } = shape
  if (width === 0 && height === 0) return `M${at(-0.5, 0)}L${at(0, -0.5)}L${at(0.5, 0)}L${at(0, 0.5)}Z`
  const capsule = shape.shape === 'capsule' ? Math.min(width, height) / 2 : 0
  const [across, down] = shape.shape === 'ellipse' ? [width / 2, height / 2] : [capsule, capsule]
  const arc = `A${across} ${down} ${shape.rotation} 0 1`
  return [
    `M${at(0, down)}${arc} ${at(across, 0)}`,
    `L${at(width - across, 0)}${arc} ${at(width, down)}`,
    `L${at(width, height - down)}${arc} ${at(width - across, height)}`,
    `L${at(across, height)}${arc} ${at(0, height - down)}Z`,
  ].join('')
}
