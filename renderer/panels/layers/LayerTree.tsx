import { useVirtualizer } from '@tanstack/react-virtual'
import { Sparkles } from 'lucide-react'
import { useEffect, useMemo, useRef, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react'
import { holdsWalls } from '../../../shared/edit/layers/holdsWalls'
import { commandItems, runCommand } from '../../registry/registry'
import { hasAutoLayers, useActiveDocument, useLevel } from '../../state/documents'
import { ContextMenu } from '../../widgets/ContextMenu'
import type { MenuEntry } from '../../widgets/MenuItems'
import { chooseTarget } from './layerActions'
import { dropAt, listedLayers, useLayerList } from './layerList'
import { LayerRow } from './LayerRow'
import { LAYER_TREE_KEYS } from './layerTreeKeys'
import { targetOfRow, useLayerDrag } from './useLayerDrag'
import styles from './Layers.module.css'

const ROW_HEIGHT = 28

const contextItems = (): MenuEntry[] => [
  ...commandItems('layer.rename', 'layer.settings', 'layer.useAsWalls'),
  'separator',
  ...commandItems('layer.raise', 'layer.lower'),
  'separator',
  ...commandItems('layer.duplicate', 'layer.delete'),
]

const isOnControl = ({ target }: MouseEvent): boolean => (target as Element).closest('button, input') !== null

function chooseClicked(event: MouseEvent): void {
  const target = targetOfRow(event.target)
  if (target !== undefined && (event.type === 'contextmenu' || !isOnControl(event))) chooseTarget(target)
}

function renameClicked(event: MouseEvent): void {
  if (targetOfRow(event.target) !== undefined && !isOnControl(event)) void runCommand('layer.rename')
}

function handleKey(event: KeyboardEvent): void {
  const action = LAYER_TREE_KEYS.get(event.key)
  if (!action || event.target !== event.currentTarget || event.ctrlKey || event.metaKey || event.altKey)
    return
  event.preventDefault()
  action()
}

function AutoRow({ chosen }: { readonly chosen: boolean }): ReactNode {
  return (
    <div
      role="treeitem"
      id="layer-auto"
      data-target="auto"
      aria-label="Auto"
      aria-level={1}
      aria-selected={chosen}
      className={styles.row}
    >
      <Sparkles size={14} className={styles.icon} />
      <span className={styles.name}>Auto</span>
      <span className={styles.note}>Each tile finds its layer</span>
    </div>
  )
}

export function LayerTree(): ReactNode {
  const level = useLevel((whole) => whole)
  const documentId = useActiveDocument(({ id }) => id)
  const target = useActiveDocument((document) => document.target)
  const foldedIds = useLayerList(({ folded }) => folded.get(documentId))
  const rows = useMemo(() => listedLayers(level, foldedIds ?? []), [level, foldedIds])
  const autoRows = hasAutoLayers(level) ? 1 : 0
  const chosenIndex = target === 'auto' ? 0 : rows.findIndex(({ layer }) => layer.id === target) + autoRows

  const scroller = useRef<HTMLDivElement>(null)
  // oxlint-disable-next-line react/incompatible-library -- That concerns the React Compiler, which isn't in use.
  const list = useVirtualizer({
    count: rows.length + autoRows,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 24,
  })
  useEffect(() => list.scrollToIndex(Math.max(0, chosenIndex)), [list, chosenIndex])

  const [drop, dragHandlers] = useLayerDrag(({ clientY, currentTarget }) => {
    const y = clientY - currentTarget.getBoundingClientRect().top + currentTarget.scrollTop
    return dropAt(level, rows, y / ROW_HEIGHT - autoRows)
  })

  const items = list.getVirtualItems()
  const isChosenShown = items.some(({ index }) => (rows[index - autoRows]?.layer.id ?? 'auto') === target)
  return (
    <ContextMenu items={contextItems}>
      <div
        ref={scroller}
        role="tree"
        tabIndex={0}
        aria-label="Layer list"
        aria-activedescendant={isChosenShown ? `layer-${target}` : undefined}
        className={styles.tree}
        onClick={chooseClicked}
        onContextMenu={chooseClicked}
        onDoubleClick={renameClicked}
        onKeyDown={handleKey}
        {...dragHandlers}
      >
        <div className={styles.rows} style={{ height: list.getTotalSize() }}>
          {items.map(({ index, start }) => {
            const placed = rows[index - autoRows]
            if (!placed) return <AutoRow key="auto" chosen={target === 'auto'} />
            const { id } = placed.layer
            return (
              <LayerRow
                key={id}
                placed={placed}
                top={start}
                chosen={id === target}
                folded={foldedIds?.includes(id) ?? false}
                hidesWalls={!placed.visible && holdsWalls(level, placed)}
                drop={drop?.rowId === id ? drop : null}
              />
            )
          })}
        </div>
      </div>
    </ContextMenu>
  )
}
