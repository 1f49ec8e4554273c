import { findLayer, mapLayers } from '../../level/layerTree'
import type { Level } from '../../level/level'

/** Runs an edit as if no layer were locked or hidden, and leaves each as locked and hidden as it was. */
export function despiteLocks(level: Level, edit: (open: Level) => Level): Level {
  const layers = mapLayers(level.layers, (each) =>
    each.locked || !each.visible ? { ...each, locked: false, visible: true } : each,
  )
  const open = { ...level, layers }
  const edited = edit(open)
  if (edited === open) return level
  return {
    ...edited,
    layers: mapLayers(edited.layers, (each) => {
      const { locked, visible } = findLayer(level, each.id)?.layer ?? each
      return locked || !visible ? { ...each, locked, visible } : each
    }),
  }
}
