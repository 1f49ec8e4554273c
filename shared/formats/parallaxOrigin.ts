import type { Point } from '../level/geometry'
import { allLayers } from '../level/layerTree'
import type { Level } from '../level/level'
import { pixelExtent } from '../level/ownGrid'
import { factsOf } from './tiled/facts'
import { shiftsOf } from './tiled/infinite'

/** Where the camera looks when parallax layers lie in their own places: as the level's format has it, in pixels. */
export function parallaxOrigin(level: Level): Point {
  if (allLayers(level).some(({ layer }) => layer.kept?.ldtk)) {
    const { width, height } = pixelExtent(level)
    return { x: width / 2, y: height / 2 }
  }
  const stated = (name: string): number =>
    Number(factsOf(level).spelling?.extra?.find(([key]) => key === name)?.[1]) || 0
  const shift = shiftsOf(level).images
  return { x: stated('parallaxoriginx') - shift.x, y: stated('parallaxoriginy') - shift.y }
}
