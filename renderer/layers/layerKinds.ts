import { Folder, Grid2x2, Image, Palette, Shapes, Grid2x2Check, type LucideIcon } from 'lucide-react'
import type { Layer } from '../../shared/level/layer'

export const LAYER_KINDS: Readonly<Record<Layer['type'], { title: string; icon: LucideIcon }>> = {
  tiles: { title: 'tile layer', icon: Grid2x2 },
  objects: { title: 'object layer', icon: Shapes },
  image: { title: 'image layer', icon: Image },
  group: { title: 'group', icon: Folder },
}

export function iconOfLayer(layer: Layer): LucideIcon {
  if (layer.type === 'tiles' && layer.rules) return Grid2x2Check
  return layer.type === 'tiles' && layer.values !== undefined ? Palette : LAYER_KINDS[layer.type].icon
}
