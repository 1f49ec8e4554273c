import type { GroupLayer, ImageLayer, Layer, ObjectLayer } from '../../level/layer'
import { mapLayers } from '../../level/layerTree'
import type { Level } from '../../level/level'

export type LayerSettings = Partial<
  Pick<GroupLayer, 'name' | 'visible' | 'locked' | 'opacity' | 'offset' | 'tint' | 'parallax' | 'role'> &
    Pick<ImageLayer, 'image' | 'repeatX' | 'repeatY'> &
    Pick<ObjectLayer, 'color'>
>

/** A setting given as `undefined` is removed. If nothing differs, the level is the same one. */
export function changeLayer(level: Level, id: number, settings: LayerSettings): Level {
  const layers = mapLayers(level.layers, (layer) => {
    if (layer.id !== id) return layer
    const was = new Map<string, unknown>(Object.entries(layer))
    if (Object.entries(settings).every(([name, value]) => was.get(name) === value)) return layer
    const kept = Object.entries({ ...layer, ...settings }).filter(([, value]) => value !== undefined)
    return Object.fromEntries(kept) as unknown as Layer
  })
  return layers === level.layers ? level : { ...level, layers }
}
