import { Layers, Plus, SlidersHorizontal, X } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { needsWallLayer } from '../../shared/edit/layers/holdsWalls'
import type { Layer } from '../../shared/level/layer'
import { CommandButton } from '../editor/commands/CommandButton'
import { targetLayer } from '../editor/documents/levelDocument'
import { useActiveDocument, useEditor, useEditorState, useLevel } from '../editor/useEditor'
import { Button } from '../widgets/Button'
import { Empty } from '../widgets/Empty'
import { IconButton } from '../widgets/IconButton'
import { Menu } from '../widgets/Menu'
import { Panel } from '../widgets/Panel'
import { Popover } from '../widgets/Popover'
import { Tooltip } from '../widgets/Tooltip'
import { LAYER_KINDS } from './layerKinds'
import { layerListState } from './layerList'
import { LayerSettings } from './LayerSettings'
import { LayerTree } from './LayerTree'
import styles from './Layers.module.css'

const REASON = 'Shadows and play need a wall layer.'

/** Belfry never guesses which layer is the walls: it offers the chosen one. */
function WallOffer({ layer }: { readonly layer: Layer | undefined }): ReactNode {
  const editor = useEditor()
  const needed = useLevel(needsWallLayer)
  const documentId = useActiveDocument(({ id }) => id)
  const [declined, setDeclined] = useState<readonly string[]>([])
  if (!needed || layer?.type === 'objects' || declined.includes(documentId)) return null
  const fits = layer?.type === 'tiles' || layer?.type === 'group'
  return (
    <div className={styles.offer}>
      <p>{REASON}</p>
      <IconButton small label="Not now" icon={X} onClick={() => setDeclined([...declined, documentId])} />
      <Tooltip label={REASON}>
        <Button
          className={styles.accept}
          disabled={!fits}
          onClick={() => void editor.commands.run('layer.useAsWalls')}
        >
          <span className={styles.ellipsis}>
            {fits ? `Use “${layer.name}” as walls` : 'Choose a tile layer'}
          </span>
        </Button>
      </Tooltip>
    </div>
  )
}

const ADD_COMMANDS = (Object.keys(LAYER_KINDS) as Layer['type'][]).map((type) => `layer.add.${type}` as const)

export function LayersPanel(): ReactNode {
  const editor = useEditor()
  const isEmpty = useLevel(({ layers }) => layers.length === 0)
  const settingsOpen = useEditorState(layerListState, (list) => list.settingsOpen)
  const layer = useActiveDocument(targetLayer)
  const actions = (
    <>
      <CommandButton small id="layer.dimOthers" />
      <Popover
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
        items={() => editor.commands.items(...ADD_COMMANDS)}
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
      <WallOffer layer={layer} />
    </Panel>
  )
}
