import { Layers, Plus, SlidersHorizontal } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Layer } from '../../shared/level/layer'
import { CommandButton } from '../editor/commands/CommandButton'
import { commandSections } from '../editor/commands/commandSections'
import { targetLayer } from '../editor/documents/levelDocument'
import { useActiveDocument, useEditor, useEditorState, useLevel } from '../editor/useEditor'
import { Empty } from '../widgets/Empty'
import { IconButton } from '../widgets/IconButton'
import { Menu } from '../widgets/Menu'
import { Panel } from '../widgets/Panel'
import { Popover } from '../widgets/Popover'
import { LAYER_KINDS } from './layerKinds'
import { layerListState } from './layerList'
import { LayerSettings } from './LayerSettings'
import { LayerTree } from './LayerTree'

const ADD_COMMANDS = (Object.keys(LAYER_KINDS) as Layer['type'][]).map((type) => `layer.add.${type}` as const)

export function LayersPanel({ footer }: { readonly footer: ReactNode }): ReactNode {
  const editor = useEditor()
  const isEmpty = useLevel(({ layers }) => layers.length === 0)
  const settingsOpen = useEditorState(layerListState, (list) => list.settingsOpen)
  const layer = useActiveDocument(targetLayer)
  const actions = (
    <>
      <CommandButton small id="layer.dimOthers" />
      <Popover
        help="layers-and-levels#layers"
        label="Layer settings"
        align="end"
        side="top"
        open={settingsOpen}
        onOpenChange={(open) => editor.set(layerListState, { settingsOpen: open })}
        trigger={<IconButton small label="Layer settings" icon={SlidersHorizontal} />}
      >
        {layer ? (
          <LayerSettings key={layer.id} layer={layer} />
        ) : (
          <Empty title="No layer chosen">
            Choose one in the list to set its opacity, role, tint and offset.
          </Empty>
        )}
      </Popover>
      <CommandButton small id="layer.delete" />
      <Menu
        trigger={<IconButton small label="Add layer" icon={Plus} />}
        items={() => commandSections(editor, ADD_COMMANDS, ['layer.add.values', 'layer.add.rules'])}
      />
    </>
  )
  return (
    <Panel title="Layers" actions={actions}>
      {isEmpty ? (
        <Empty
          icon={Layers}
          title="No layers"
          action={<CommandButton id="layer.add.tiles">Add a tile layer</CommandButton>}
        />
      ) : (
        <LayerTree />
      )}
      {footer}
    </Panel>
  )
}
