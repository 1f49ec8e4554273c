import type { GroupLayer, ImageLayer, ObjectLayer, TileLayer } from '../../level/layer'
import { updateLayer } from '../../level/layerTree'
import type { Level } from '../../level/level'

export type LayerSettings = Partial<
  Pick<GroupLayer, 'name' | 'visible' | 'locked' | 'opacity' | 'offset' | 'tint' | 'parallax' | 'role'> &
    Pick<ImageLayer, 'image' | 'repeatX' | 'repeatY'> &
    Pick<ObjectLayer, 'color'> &
    Pick<TileLayer, 'wallHeight' | 'showValues'>
>

/** A setting given as `undefined` is removed. If nothing differs, the level is the same one. */
export function changeLayer(level: Level, id: number, settings: LayerSettings): Level {
  return updateLayer(level, id, (layer: Record<string, unknown>) => {
    for (const [name, value] of Object.entries(settings)) {
      if (value === undefined) delete layer[name]
      else layer[name] = value
    }
  })
}
