import type { Look } from '../../shared/draw/look'
import { parallaxOrigin } from '../../shared/formats/parallaxOrigin'
import { allLayers, type PlacedLayer } from '../../shared/level/layerTree'
import { isStill, parallaxOf, usesParallax } from '../../shared/level/parallax'
import { sameJson } from '../../shared/plainValues'
import type { Editor } from '../editor/Editor'
import { panesState } from '../editor/panes'
import { playEffectsState } from '../editor/playEffects'

type ParallaxLook = Pick<Look, 'parallaxOrigin' | 'heldLayers'>

/** Whether the tool in hand works on a layer. The object tools reach every object layer. */
function isWorkedOn(editor: Editor, { layer }: PlacedLayer): boolean {
  if (editor.tools.isFrom('objects')) return layer.type === 'objects'
  const { target } = editor.document
  return layer.type === 'tiles' && (target === 'auto' ? layer.auto !== undefined : target === layer.id)
}

/** Whatever hasn't changed since the `last` look is the same object. */
export function parallaxLook(editor: Editor, last: ParallaxLook | null): ParallaxLook {
  const level = editor.shownLevel
  const { playing } = editor.get(playEffectsState)
  if (!(playing || editor.get(panesState).parallax) || !usesParallax(level))
    return { parallaxOrigin: undefined, heldLayers: undefined }
  const origin = parallaxOrigin(level)
  const held = allLayers(level)
    .filter((placed) => !playing && !isStill(parallaxOf(placed)) && isWorkedOn(editor, placed))
    .map(({ layer }) => layer.id)
  return {
    parallaxOrigin: sameJson(origin, last?.parallaxOrigin) ? last?.parallaxOrigin : origin,
    heldLayers: last?.heldLayers && sameJson(held, [...last.heldLayers]) ? last.heldLayers : new Set(held),
  }
}
