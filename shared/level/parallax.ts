import type { Point } from './geometry'
import { allLayers, type PlacedLayer } from './layerTree'
import type { Level } from './level'

/** How fast a layer follows the camera, where 1 is with the level. As in Tiled, its groups' factors multiply in. */
export function parallaxOf({ layer, groups }: PlacedLayer): Point {
  return [layer, ...groups].reduce(
    (total, { parallax }) => (parallax ? { x: total.x * parallax.x, y: total.y * parallax.y } : total),
    { x: 1, y: 1 },
  )
}

export const isStill = ({ x, y }: Point): boolean => x === 1 && y === 1

export function usesParallax(level: Pick<Level, 'layers'>): boolean {
  return allLayers(level).some((placed) => placed.visible && !isStill(parallaxOf(placed)))
}
