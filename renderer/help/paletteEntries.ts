import { File, type LucideIcon } from 'lucide-react'
import { allLayers } from '../../shared/level/layerTree'
import { isEnabled } from '../editor/commands/commandStatus'
import { commandsInMenuOrder } from '../editor/commands/menus'
import { runCommand, shownShortcut } from '../editor/commands/registry'
import { currentLevel, useDocuments } from '../editor/documents/documents'
import { documentTitle, showDocument } from '../editor/documents/showDocument'
import { chooseTarget } from '../layers/layerActions'
import { LAYER_KINDS } from '../layers/layerKinds'

export interface PaletteEntry {
  readonly id: string
  readonly title: string
  readonly group: string
  readonly icon?: LucideIcon
  readonly shortcut?: string
  readonly checked?: boolean
  readonly run: () => void | Promise<void>
}

/** Whatever can be done now: enabled commands, the level's layers and the other open levels. */
export function paletteEntries(): PaletteEntry[] {
  const { documents, activeId } = useDocuments.getState()
  const commands = commandsInMenuOrder()
  return [
    ...commands
      .filter((command) => command.id !== 'help.palette' && isEnabled(command))
      .map((command) => ({
        id: command.id,
        title: command.title,
        group: command.menu,
        icon: command.icon,
        shortcut: shownShortcut(command),
        checked: command.checked?.(),
        run: () => runCommand(command.id),
      })),
    ...allLayers(currentLevel()).map(({ layer }) => ({
      id: `layer-${layer.id}`,
      title: layer.name,
      group: 'Choose layer',
      icon: LAYER_KINDS[layer.type].icon,
      run: () => chooseTarget(layer.id),
    })),
    ...documents
      .filter(({ id }) => id !== activeId)
      .map((document) => ({
        id: document.id,
        title: documentTitle(document),
        group: 'Go to level',
        icon: File,
        run: () => showDocument(document.id),
      })),
  ]
}
