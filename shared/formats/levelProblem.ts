import { storedCellsOf } from '../level/cellLimit'
import type { Size } from '../level/geometry'
import { layersOfType } from '../level/layerTree'
import type { Level } from '../level/level'
import { formatCount, LIMITS, sizeProblem } from '../level/limits'
import { roleOfObject } from '../level/objectClass'
import { cellsAround, outlineInLevel } from '../level/objectCover'
import { imageRefsOf } from './assets/referencedFiles'

export interface LayerOutline {
  readonly type: string
  readonly grid?: Size
  readonly layers?: readonly LayerOutline[]
}

/** Why these layers can't exist at this size, or `null` if they can. Ask before allocating their cells. */
export function layersProblem(
  size: Size,
  layers: readonly LayerOutline[],
  stored?: Iterable<number>,
): string | null {
  let [count, tileLayers, ownCells] = [0, 0, 0]
  for (let depth = 0, tier = layers; tier.length > 0; tier = tier.flatMap((layer) => layer.layers ?? [])) {
    if (tier.some(({ type }) => type === 'group') && ++depth > LIMITS.groupDepth) {
      return `groups are nested more than ${LIMITS.groupDepth} deep, which is over the limit`
    }
    count += tier.length
    for (const { grid } of tier) {
      const problem = grid && sizeProblem(grid, 1)
      if (problem) return problem
      if (grid && (ownCells += grid.width * grid.height) > LIMITS.cells)
        return `the layers' own grids are over the limit of ${formatCount(LIMITS.cells)} cells`
    }
    tileLayers += tier.filter(({ type }) => type === 'tiles').length
  }
  if (count > LIMITS.layers)
    return `${formatCount(count)} layers are over the limit of ${formatCount(LIMITS.layers)}`
  return sizeProblem(size, tileLayers, stored)
}

function coverProblem(level: Level): string | null {
  let cells = 0
  for (const { layer, role } of layersOfType(level, 'objects')) {
    for (const object of layer.objects) {
      if (roleOfObject(level, object, role) === 'none') continue
      const { width, height } = cellsAround(level, outlineInLevel(level, object))
      if ((cells += width * height) > LIMITS.coveredCells)
        return `with object ${object.id}, the objects that have roles span more than the limit of ${formatCount(LIMITS.coveredCells)} cells`
    }
  }
  return null
}

/** The limit that a level is over, or `null`. */
export function levelProblem(level: Level): string | null {
  const huge = imageRefsOf(level).find(({ width, height }) => Math.max(width, height) > LIMITS.imageSide)
  if (!huge) return layersProblem(level, level.layers, storedCellsOf(level)) ?? coverProblem(level)
  const limit = formatCount(LIMITS.imageSide)
  return `the image ${huge.path.slice(0, 200)} is ${huge.width} × ${huge.height}, over the limit of ${limit} px a side`
}
