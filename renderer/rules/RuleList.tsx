import {
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react'
import { moveOnto } from '../../shared/edit/ruleMaking/arrangeRules'
import { pointerState } from '../editor/pointer'
import { useEditor, useEditorState } from '../editor/useEditor'
import { classNames } from '../widgets/classNames'
import { ContextMenu } from '../widgets/Menu'
import { useVirtualRows } from '../widgets/useVirtualRows'
import { editSet } from './ruleActions'
import { lighting, ruleEditorState, showPage, type Editing } from './ruleEditor'
import { arrangeItems } from './ruleMenus'
import { RowContent, setFolded, switchRow, titleOfRow, type Row } from './RuleRows'
import { rulesOfCell } from './rulesOfCell'
import list from '../widgets/rowList.module.css'
import styles from './rules.module.css'

const ROW_HEIGHT = 40

export function RuleList({ editing }: { readonly editing: Editing }): ReactNode {
  const editor = useEditor()
  const { level, layer, set } = editing
  const cursor = useEditorState(ruleEditorState, (state) => state.cursor)
  const folded = useEditorState(ruleEditorState, (state) => state.folded)
  const hovered = useEditorState(pointerState, (pointer) => pointer.hovered)
  const makers = hovered ? rulesOfCell(level, layer, hovered) : []
  const scroller = useRef<HTMLDivElement>(null)
  const dragged = useRef<number | null>(null)
  const listId = useId()
  const rows = set.groups.flatMap((group): Row[] => [
    { id: group.id, group },
    ...(folded.has(group.id) ? [] : group.rules.map((rule) => ({ id: rule.id, group, rule }))),
  ])
  const virtual = useVirtualRows(rows.length, ROW_HEIGHT, () => scroller.current)
  const at = rows.findIndex(({ id }) => id === cursor)
  const reveal = useEffectEvent(() => at >= 0 && virtual.scrollToIndex(at))
  useEffect(() => void reveal(), [at])

  const moveTo = (index: number): void => editor.set(ruleEditorState, { cursor: rows[index]?.id ?? cursor })

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget || event.ctrlKey || event.metaKey) return
    const row = rows[at]
    const key = event.altKey ? `Alt+${event.key}` : event.key
    const moves: Record<string, () => void> = {
      ArrowUp: () => moveTo(at - 1),
      ArrowDown: () => moveTo(at + 1),
      Home: () => moveTo(0),
      End: () => moveTo(rows.length - 1),
      ...(row && {
        ArrowLeft: () => setFolded(editor, row.group.id, true),
        ArrowRight: () => setFolded(editor, row.group.id, false),
        Enter: () => showPage(editor, row.id),
        ' ': () => switchRow(editor, editing, row),
      }),
    }
    const act =
      moves[key] ?? (row && arrangeItems(editor, row.id).find(({ shortcut }) => shortcut === key)?.onSelect)
    if (!act) return
    event.preventDefault()
    act()
  }

  function rowProps(row: Row): object {
    const { id, group, rule } = row
    return {
      ...lighting(editor, () => (rule ? [id] : group.rules.map((each) => each.id))),
      draggable: true,
      onClick: ({ target }: MouseEvent) =>
        (target as Element).closest('button, label') ?? showPage(editor, id),
      onContextMenu: () => editor.set(ruleEditorState, { cursor: id }),
      onDragStart: () => (dragged.current = id),
      onDragEnd: () => (dragged.current = null),
      onDragOver: (event: DragEvent) => dragged.current !== null && event.preventDefault(),
      onDrop: () =>
        dragged.current !== null &&
        void editSet(editor, 'Move rules', (was) => moveOnto(was, dragged.current!, id)),
    }
  }

  return (
    <ContextMenu items={() => (at < 0 ? [] : arrangeItems(editor, rows[at]!.id))}>
      <div
        ref={scroller}
        role="tree"
        tabIndex={0}
        aria-label="Rules, in the order that they are tried"
        aria-activedescendant={at < 0 ? undefined : `${listId}${cursor}`}
        className={classNames(list.list, styles.list)}
        onKeyDown={onKeyDown}
      >
        <div className={styles.rows} style={{ height: virtual.getTotalSize() }}>
          {virtual.getVirtualItems().map(({ index, start }) => {
            const row = rows[index]!
            return (
              <div
                key={row.id}
                id={`${listId}${row.id}`}
                role="treeitem"
                aria-level={row.rule ? 2 : 1}
                aria-expanded={row.rule ? undefined : !folded.has(row.id)}
                aria-label={titleOfRow(row)}
                aria-selected={index === at}
                data-maker={(row.rule && makers.includes(row.rule)) || undefined}
                className={classNames(list.row, styles.row)}
                style={{ top: start, height: ROW_HEIGHT }}
                {...rowProps(row)}
              >
                <RowContent editing={editing} row={row} isFolded={folded.has(row.id)} />
              </div>
            )
          })}
        </div>
      </div>
    </ContextMenu>
  )
}
