import { useVirtualizer } from '@tanstack/react-virtual'
import {
  useEffect,
  useMemo,
  useRef,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  type SyntheticEvent,
} from 'react'
import { commandSections } from '../editor/commands/commandSections'
import type { Editor } from '../editor/Editor'
import { useActiveDocument, useEditor, useEditorState, useLevel } from '../editor/useEditor'
import { objectMenuItems } from '../objects/objectMenu'
import { ContextMenu } from '../widgets/ContextMenu'
import type { MenuEntry } from '../widgets/MenuItems'
import { chooseRow } from './chooseRow'
import { dropAt } from './layerDrop'
import { currentRows, layerListState, useFolds } from './layerList'
import { cursorIndex, layerRows, targetOf } from './layerRows'
import { LAYER_TREE_KEYS, renameRow } from './layerTreeKeys'
import { TreeRow } from './TreeRow'
import { useLayerDrag } from './useLayerDrag'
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

/** Takes the clicks, keys and drops of all its rows. */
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

  const scroller = useRef<HTMLDivElement>(null)
  // oxlint-disable-next-line react/incompatible-library -- That concerns the React Compiler, which isn't in use.
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  })
  useEffect(() => list.scrollToIndex(Math.max(0, cursor)), [list, cursor, renaming])

  const [drop, dragHandlers] = useLayerDrag(
    (event) => rows[indexUnder(event)]?.placed?.layer.id,
    ({ clientY, currentTarget }) => {
      const y = clientY - currentTarget.getBoundingClientRect().top + currentTarget.scrollTop
      return dropAt(level, rows, y / ROW_HEIGHT)
    },
  )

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
    const action = LAYER_TREE_KEYS.get(event.key)
    if (!action || event.target !== event.currentTarget || event.ctrlKey || event.metaKey || event.altKey)
      return
    event.preventDefault()
    const page = Math.max(1, Math.floor(event.currentTarget.clientHeight / ROW_HEIGHT))
    action(editor, { rows, index: cursor, shift: event.shiftKey, page })
  }

  function drawRow({ index, start }: { readonly index: number; readonly start: number }): ReactNode {
    const row = rows[index]!
    const isSelected = row.object ? selected.has(row.object.id) : targetOf(row) === target
    return (
      <TreeRow
        key={row.id}
        row={row}
        index={index}
        top={start}
        selected={isSelected}
        hasCursor={index === cursor}
        drop={drop?.rowIndex === index ? drop : null}
      />
    )
  }

  const items = list.getVirtualItems()
  return (
    <ContextMenu items={() => contextItems(editor)}>
      <div
        ref={scroller}
        role="tree"
        tabIndex={0}
        aria-label="Layer list"
        aria-multiselectable
        aria-activedescendant={items.some(({ index }) => index === cursor) ? rows[cursor]!.id : undefined}
        className={styles.tree}
        onClick={chooseClicked}
        onContextMenu={chooseForMenu}
        onDoubleClick={(event) => isOnControl(event) || renameRow(editor, rows[indexUnder(event)])}
        onKeyDown={handleKey}
        {...dragHandlers}
      >
        <div className={styles.rows} style={{ height: list.getTotalSize() }}>
          {items.map(drawRow)}
        </div>
      </div>
    </ContextMenu>
  )
}
