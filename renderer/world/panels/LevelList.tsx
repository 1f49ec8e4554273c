/* oxlint-disable jsx-a11y/prefer-tag-over-role -- A native list can't be virtualised. */
import { TriangleAlert } from 'lucide-react'
import { useEffect, useRef, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react'
import { countOf } from '../../../shared/formats/phrases'
import { documentsState } from '../../editor/documents/Documents'
import { projectState } from '../../editor/project/projectDocument'
import { useEditor, useEditorState } from '../../editor/useEditor'
import { useVirtualRows } from '../../widgets/useVirtualRows'
import { useProblemsByLevel } from '../levelProblems'
import { revealLevel, selectLevels } from '../navigate'
import { floorName } from '../view/worldPlan'
import { usePlan, worldState } from '../worldState'
import styles from '../world.module.css'

const ROW_HEIGHT = 26

export function LevelList(): ReactNode {
  const editor = useEditor()
  const { project, world, depths } = usePlan()
  const selected = useEditorState(worldState, (state) => state.selected)
  const faults = useEditorState(projectState, ({ document }) => document?.faults)
  const problems = useProblemsByLevel()
  useEditorState(documentsState)
  const entries = project.levels.filter((entry) => entry.world === world.id)
  const current = entries.findIndex(({ id }) => id === selected.at(-1))
  const scroller = useRef<HTMLDivElement>(null)
  const list = useVirtualRows(entries.length, ROW_HEIGHT, () => scroller.current)
  useEffect(() => {
    if (current >= 0) list.scrollToIndex(current)
  }, [list, current])

  function handleClick({ target, shiftKey, ctrlKey, metaKey, detail }: MouseEvent): void {
    const id = (target as Element).closest<HTMLElement>('[data-level]')?.dataset.level
    if (id === undefined) return
    if (shiftKey || ctrlKey || metaKey)
      return selectLevels(
        editor,
        selected.includes(id) ? selected.filter((other) => other !== id) : [...selected, id],
      )
    revealLevel(editor, id)
    if (detail === 2) void editor.commands.run('world.open')
  }

  function handleKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    if (event.key === 'Enter') return void editor.commands.run('world.open')
    const index = { ArrowUp: current - 1, ArrowDown: current + 1, Home: 0, End: entries.length - 1 }[
      event.key
    ]
    if (index === undefined) return
    event.preventDefault()
    if (entries[index]) revealLevel(editor, entries[index].id)
  }

  const items = list.getVirtualItems()
  return (
    <div
      ref={scroller}
      role="listbox"
      tabIndex={0}
      aria-label="Levels"
      aria-multiselectable
      aria-activedescendant={items.some(({ index }) => index === current) ? `level-${current}` : undefined}
      className={styles.list}
      onClick={handleClick}
      onKeyDown={handleKey}
    >
      <div className={styles.rows} style={{ height: list.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const { id, name, depth } = entries[index]!
          const count = problems.get(id)?.count ?? 0
          return (
            <div
              key={id}
              role="option"
              id={`level-${index}`}
              data-level={id}
              aria-selected={selected.includes(id)}
              aria-posinset={index + 1}
              aria-setsize={entries.length}
              className={styles.row}
              style={{ top: start }}
            >
              <span className={styles.name}>{name}</span>
              {editor.documents.ofLevel(id)?.isUnsaved && (
                <span className={styles.unsaved} role="img" aria-label="unsaved" />
              )}
              {faults?.has(id) && (
                <TriangleAlert size={14} className={styles.fault} aria-label="can’t be read" />
              )}
              {count > 0 && (
                <span className={styles.count} role="img" aria-label={countOf(count, 'problem')}>
                  {count}
                </span>
              )}
              {depths.length > 1 && <span className={styles.note}>{floorName(depth)}</span>}
            </div>
          )
        })}
      </div>
    </div>
  )
}
