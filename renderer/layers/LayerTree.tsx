import { isOrderedDragTarget } from '@headless-tree/core'
import { useTree } from '@headless-tree/react'
import {
  useEffect,
  useMemo,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  type SyntheticEvent,
} from 'react'
import { commandSections } from '../editor/commands/commandSections'
import type { Editor } from '../editor/Editor'
import { useActiveDocument, useEditor, useEditorState, useLevel } from '../editor/useEditor'
import { objectMenuItems } from '../objects/objectMenu'
import { ContextMenu } from '../widgets/Menu'
import type { MenuEntry } from '../widgets/MenuItems'
import { useVirtualRows } from '../widgets/useVirtualRows'
import { currentRows, layerListState, useFolds } from './layerList'
import { cursorIndex, layerRows, targetOf } from './layerRows'
import { layerTreeConfigs } from './layerTreeConfig'
import { chooseRow, pressTreeKey, renameRow } from './layerTreeInput'
import { TreeRow } from './TreeRow'
import styles from './Layers.module.css'

const ROW_HEIGHT = 28

function contextItems(editor: Editor): MenuEntry[] {
  const rows = currentRows(editor)
  if (rows[cursorIndex(rows, editor.document)]?.object) return objectMenuItems(editor)
  return commandSections(
    editor,
    ['layer.rename', 'layer.settings', 'layer.useAsWalls'],
    ['layer.raise', 'layer.lower'],
    ['layer.duplicate', 'layer.delete'],
  )
}

/** -1 beside the rows. */
function indexUnder({ target }: SyntheticEvent): number {
  return Number((target as Element).closest<HTMLElement>('[data-row]')?.dataset.row ?? -1)
}

const isOnControl = ({ target }: MouseEvent): boolean => (target as Element).closest('button, input') !== null

/** Takes the clicks and keys of all its rows. */
export function LayerTree(): ReactNode {
  const editor = useEditor()
  const level = useLevel((whole) => whole)
  const target = useActiveDocument((document) => document.target)
  const selectedObjects = useActiveDocument((document) => document.selectedObjects)
  const renaming = useEditorState(layerListState, (list) => list.renaming)
  const folds = useFolds()
  const rows = useMemo(() => layerRows(level, folds), [level, folds])
  const selected = useMemo(() => new Set(selectedObjects), [selectedObjects])
  const cursor = useMemo(
    () => cursorIndex(rows, { target, selectedObjects }),
    [rows, target, selectedObjects],
  )

  const [configFor] = useState(() => layerTreeConfigs(editor))
  const config = useMemo(() => configFor(rows), [configFor, rows])
  const tree = useTree({ ...config, state: { ...config.state, focusedItem: rows[cursor]?.id ?? null } })
  const treeItems = tree.getItems()
  // The tree takes a drop beneath its rows, but names no target for it.
  const [isBeneath, setBeneath] = useState(false)
  const drop = tree.getDragTarget()
  const line = isBeneath
    ? { dragLineIndex: rows.length, dragLineLevel: 0 }
    : drop && isOrderedDragTarget(drop) && drop

  const list = useVirtualRows(treeItems.length, ROW_HEIGHT, () => tree.getElement() ?? null)
  const isListed = treeItems.length > 0
  useEffect(() => list.scrollToIndex(Math.max(0, cursor)), [list, cursor, renaming, isListed])

  function chooseClicked(event: MouseEvent<HTMLElement>): void {
    // After a fold, the arrow keys carry on in the list.
    if ((event.target as Element).closest('[data-folds]')) event.currentTarget.focus()
    if (isOnControl(event)) return
    const how = event.shiftKey ? 'range' : event.ctrlKey || event.metaKey ? 'toggle' : 'only'
    chooseRow(editor, rows, indexUnder(event), how)
  }

  function chooseForMenu(event: MouseEvent): void {
    const index = indexUnder(event)
    const object = rows[index]?.object
    if (!object || !selected.has(object.id)) chooseRow(editor, rows, index)
  }

  function handleKey(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget || event.ctrlKey || event.metaKey || event.altKey) return
    const page = Math.max(1, Math.floor(event.currentTarget.clientHeight / ROW_HEIGHT))
    pressTreeKey(editor, tree, event.nativeEvent, { rows, index: cursor, shift: event.shiftKey, page })
  }

  function drawRow({ index, start }: { readonly index: number; readonly start: number }): ReactNode {
    const row = rows[index]!
    const isSelected = row.object ? selected.has(row.object.id) : targetOf(row) === target
    return (
      <TreeRow
        key={row.id}
        item={treeItems[index]!}
        row={row}
        top={start}
        selected={isSelected}
        hasCursor={index === cursor}
        takesDrop={!isBeneath && treeItems[index]!.isUnorderedDragTarget()}
      />
    )
  }

  const items = list.getVirtualItems()
  return (
    <ContextMenu items={() => contextItems(editor)}>
      <div
        {...tree.getContainerProps('Layer list')}
        role="tree"
        tabIndex={0}
        aria-multiselectable
        aria-activedescendant={items.some(({ index }) => index === cursor) ? rows[cursor]!.id : undefined}
        className={styles.tree}
        onClick={chooseClicked}
        onContextMenu={chooseForMenu}
        onDoubleClick={(event) => isOnControl(event) || renameRow(editor, rows[indexUnder(event)])}
        onKeyDown={handleKey}
        onDragOverCapture={(event) =>
          setBeneath(indexUnder(event) < 0 && !!tree.getState().dnd?.draggedItems)
        }
        onDragLeave={() => setBeneath(false)}
        onDropCapture={() => setBeneath(false)}
      >
        <div className={styles.rows} style={{ height: list.getTotalSize() }}>
          {items.map(drawRow)}
          {line && (
            <div
              data-drop-line
              className={styles.dropLine}
              style={{ top: line.dragLineIndex * ROW_HEIGHT, '--depth': line.dragLineLevel } as CSSProperties}
            />
          )}
        </div>
      </div>
    </ContextMenu>
  )
}
