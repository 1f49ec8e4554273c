import { Ellipsis, Pencil, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { BUILT_IN_SLOT } from '../../../shared/level/builtInTiles'
import { holdsValues } from '../../../shared/level/values'
import { CommandButton } from '../../editor/commands/CommandButton'
import { commandSections } from '../../editor/commands/commandSections'
import type { Editor } from '../../editor/Editor'
import { useActiveDocument, useEditor, useLevel } from '../../editor/useEditor'
import { openDialog } from '../../widgets/dialogs'
import { IconButton } from '../../widgets/IconButton'
import { Menu } from '../../widgets/Menu'
import type { MenuEntry } from '../../widgets/MenuItems'
import { Panel } from '../../widgets/Panel'
import { Select } from '../../widgets/Select'
import { KindPalette } from './KindPalette'
import { MaterialPalette } from './MaterialPalette'
import { showTileset, useShownTileset } from './palette'
import { SheetPalette } from './SheetPalette'
import { ValuePalette } from './ValuePalette'
import { ValuesDialog } from './ValuesDialog'

const addItems = (editor: Editor): MenuEntry[] =>
  editor.commands.items('tileset.addSheet', 'tileset.addCollection', 'tileset.addFile')

const moreItems = (editor: Editor): MenuEntry[] =>
  commandSections(
    editor,
    ['tileset.terrains', 'tileset.collision', 'tileset.replaceImage', 'tileset.addImages'],
    ['tileset.moveToFile', 'tileset.embed'],
    ['tileset.remove'],
  )

export function TilesPanel(): ReactNode {
  const editor = useEditor()
  const documentId = useActiveDocument((document) => document.id)
  const own = useLevel((level) => level.tilesets).filter(({ slot }) => slot !== BUILT_IN_SLOT)
  const shown = useShownTileset()
  const isValues = holdsValues(shown)
  const isOwn = shown.slot !== BUILT_IN_SLOT && !isValues
  const options = [
    ...own.map(({ slot, name }) => ({ value: slot, label: name || 'Unnamed' })),
    { value: BUILT_IN_SLOT, label: 'Built-in' },
  ]
  const actions = (
    <>
      {own.length > 0 && (
        <Select
          label="Tileset"
          value={shown.slot}
          options={options}
          onChange={(slot) => showTileset(editor, slot)}
        />
      )}
      {isValues && (
        <IconButton
          small
          label="Edit values…"
          icon={Pencil}
          onClick={() => void openDialog(ValuesDialog, { slot: shown.slot })}
        />
      )}
      {isOwn && <CommandButton small id="tileset.edit" />}
      {isOwn && (
        <Menu
          trigger={<IconButton small label="Tileset actions" icon={Ellipsis} />}
          items={() => moreItems(editor)}
        />
      )}
      <Menu trigger={<IconButton small label="Add a tileset" icon={Plus} />} items={() => addItems(editor)} />
    </>
  )
  return (
    <Panel title="Tiles" actions={actions}>
      <KindPalette />
      {isValues ? (
        <ValuePalette tileset={shown} />
      ) : isOwn ? (
        <SheetPalette key={`${documentId} ${shown.slot}`} tileset={shown} />
      ) : (
        <MaterialPalette />
      )}
    </Panel>
  )
}
