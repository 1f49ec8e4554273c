import type { ImageFault } from '../../draw/loadImages'
import { picturedObjects } from '../../draw/scene/drawObjects'
import { pathIdOf } from '../../edit/objects/ownPaths'
import { allObjects, layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { countOf } from '../phrases'
import { isMapImage } from './isMapImage'

const FAULTS: Readonly<Record<ImageFault, string>> = {
  missing: "can't be read",
  damaged: 'is cut short or damaged',
}
const UNDRAWABLE_MAP = 'is a map that is broken or too large, lacks its own art, or includes itself'

/** The objects on show that only the editor draws. */
export function undrawnObjects(level: Level): string[] {
  const paths = new Set(allObjects(level).map((object) => pathIdOf(level, object)))
  const undrawn = layersOfType(level, 'objects').flatMap(({ layer, visible }) => {
    const pictured = new Set(picturedObjects(level, layer).map(({ object }) => object.id))
    return visible
      ? layer.objects.filter((object) => object.visible && !pictured.has(object.id) && !paths.has(object.id))
      : []
  })
  const texts = undrawn.filter(({ shape }) => shape === 'text').length
  const shapes = undrawn.length - texts
  return [
    ...(texts > 0 ? [countOf(texts, 'text object')] : []),
    ...(shapes > 0 ? [`${countOf(shapes, 'shape')} with no tile to show`] : []),
  ]
}

export function unreadArt(faults: ReadonlyMap<string, ImageFault>): string[] {
  return [...faults].map(([path, fault]) => {
    const name = path.startsWith('data:') ? 'an image inside the level' : path.slice(0, 200)
    return `the art of ${name}, which ${isMapImage(path) && fault === 'damaged' ? UNDRAWABLE_MAP : FAULTS[fault]}`
  })
}

/** What a picture doesn't show of a level. */
export function pictureLosses(level: Level, faults: ReadonlyMap<string, ImageFault>): string[] {
  return [...unreadArt(faults), ...undrawnObjects(level)]
}
