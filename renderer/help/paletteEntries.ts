import { File, type LucideIcon } from 'lucide-react'
import { allLayers } from '../../shared/level/layerTree'
import { commandsInMenuOrder } from '../editor/commands/menus'
import { documentTitle, showDocument } from '../editor/documents/showDocument'
import type { Editor } from '../editor/Editor'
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
export function paletteEntries(editor: Editor): PaletteEntry[] {
  const { documents, activeId } = editor.documents.state
  const commands = commandsInMenuOrder(editor)
  return [
    ...commands
      .filter((command) => command.id !== 'help.palette' && editor.commands.isEnabled(command))
      .map((command) => ({
        id: command.id,
        title: command.title,
        group: command.menu,
        icon: command.icon,
        shortcut: editor.commands.shortcutOf(command),
        checked: command.checked?.(editor),
        run: () => editor.commands.run(command.id),
      })),
    ...allLayers(editor.level).map(({ layer }) => ({
      id: `layer-${layer.id}`,
      title: layer.name,
      group: 'Choose layer',
      icon: LAYER_KINDS[layer.type].icon,
      run: () => chooseTarget(editor, layer.id),
    })),
    ...documents
      .filter(({ id }) => id !== activeId)
      .map((document) => ({
        id: document.id,
        title: documentTitle(document),
        group: 'Go to level',
        icon: File,
        run: () => showDocument(editor, document.id),
      })),
  ]
}
