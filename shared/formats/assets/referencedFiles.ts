import { allLayers, allObjects } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { ImageRef } from '../../level/tileset'
import { skyImagesOf } from '../../level/towerLook'
import type { Facts } from '../tiled/facts'
import { isUrl } from './storedPaths'

export function imageRefsOf(level: Level): ImageRef[] {
  return [
    ...level.tilesets.flatMap(({ sheet, tiles }) => [sheet, ...Object.values(tiles)]),
    ...allLayers(level).map(({ layer }) => (layer.type === 'image' ? layer : null)),
    ...skyImagesOf(level).map((path) => ({ image: { path, width: 0, height: 0 } })),
  ].flatMap((owner) => owner?.image ?? [])
}

/** The images, tilesets and object templates that a level needs. */
export function referencedFiles(level: Level): string[] {
  const objects = [
    ...allObjects(level),
    ...level.tilesets.flatMap(({ tiles }) =>
      Object.values(tiles).flatMap(({ collision }) => collision ?? []),
    ),
  ]
  const paths = new Set([
    ...imageRefsOf(level).map(({ path }) => path),
    ...level.tilesets.flatMap(({ file }) => file ?? []),
    ...objects.flatMap(({ kept }) => (kept?.tiled as Facts | undefined)?.template?.$path ?? []),
  ])
  return [...paths].filter((path) => path && !isUrl(path))
}
