import { commandSections } from '../editor/commands/commandSections'
import type { MenuEntry } from '../widgets/MenuItems'
import { selectedIds, selectedPolygon } from './objectWork'

function objectSections(...sections: string[][]): MenuEntry[] {
  return commandSections(...sections.map((ids) => ids.map((id) => `objects.${id}`)))
}

/** What a right-click offers, on the level and in the layer list. */
export function objectMenuItems(): MenuEntry[] {
  if (selectedIds().length === 0) return objectSections(['paste', 'pasteInPlace'], ['selectAll', 'find'])
  return objectSections(
    ['cut', 'copy', 'paste', 'duplicate', 'delete'],
    [...(selectedPolygon() ? ['editPoints'] : []), 'flipX', 'flipY', 'clockwise', 'anticlockwise'],
    ['raise', 'lower', 'top', 'bottom', 'moveToLayer'],
  )
}
