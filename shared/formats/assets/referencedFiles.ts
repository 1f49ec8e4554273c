import { allLayers, allObjects } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import type { ImageRef } from '../../level/tileset'
import { skyImagesOf } from '../../level/towerLook'
import type { Facts } from '../tiled/facts'
import { isUrl } from './storedPaths'

export function imageRefsOf(level: Level): ImageRef[] {
  const images: ImageRef[] = []
  for (const { sheet, tiles } of level.tilesets) {
    if (sheet) images.push(sheet.image)
    for (const { image } of Object.values(tiles)) if (image) images.push(image)
  }
  for (const { layer } of allLayers(level))
    if (layer.type === 'image' && layer.image) images.push(layer.image)
  for (const path of skyImagesOf(level)) images.push({ path, width: 0, height: 0 })
  return images
}

/** The images, tilesets and object templates that a level needs. */
export function referencedFiles(level: Level): string[] {
  const paths = new Set<string>()
  for (const { path } of imageRefsOf(level)) paths.add(path)
  for (const { file } of level.tilesets) paths.add(file ?? '')
  const addTemplate = ({ kept }: LevelObject): void => {
    const template = (kept?.tiled as Facts | undefined)?.template
    if (template) paths.add(template.$path)
  }
  allObjects(level).forEach(addTemplate)
  for (const { tiles } of level.tilesets)
    for (const { collision } of Object.values(tiles)) collision?.forEach(addTemplate)
  return [...paths].filter((path) => path && !isUrl(path))
}
