import { isFlat } from '../../../level/heights'
import type { ImageLayer } from '../../../level/layer'
import { allLayers, allObjects, layersOfType } from '../../../level/layerTree'
import type { Level } from '../../../level/level'
import type { Losses } from './Losses'

/** LDtk has one image behind a level. */
export function backgroundOf(level: Level): ImageLayer | undefined {
  return layersOfType(level, 'image').find(({ layer, visible }) => visible && layer.image)?.layer
}

/** What no key of LDtk's, and no setting, holds. */
export function noteLevelLosses(level: Level, losses: Losses): void {
  const { name, layout, tileWidth, tileHeight } = level
  if (!isFlat(level)) losses.name('the heights of %', name)
  if (layout.kind !== 'orthogonal') losses.name(`the ${layout.kind} layout of %`, name)
  else if (tileWidth !== tileHeight) losses.name("the shape of the cells in %, which aren't square", name)
  const background = backgroundOf(level)
  for (const [i, { layer, offset, opacity }] of allLayers(level).entries()) {
    if (layer.type === 'group') losses.name('the groups % (their layers stay)', layer.name)
    else if (layer.properties.length > 0) losses.name('the properties of the layers %', layer.name)
    if (layer.type !== 'image') continue
    if (layer !== background) losses.name('the image layers %', layer.name)
    else if (i > 0 || offset.x || offset.y || opacity < 1 || layer.parallax || layer.tint)
      losses.name('the place and look of %, which becomes the background', layer.name)
  }
  for (const object of allObjects(level)) {
    if (object.name) losses.count("object's name", "objects' names")
    if (object.rotation) losses.count("object's rotation", "objects' rotations")
    if (!object.visible) losses.count('hidden object will show', 'hidden objects will show')
    if (object.shape === 'text') losses.count("object's text", "objects' texts")
    else if ('points' in object || object.shape === 'capsule')
      losses.count("object's outline (its box stays)", "objects' outlines (their boxes stay)")
  }
}
