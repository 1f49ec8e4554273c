/* oxlint-disable jsx-a11y/prefer-tag-over-role -- A native list can't be virtualised. */
import { useEffect, useRef, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react'
import type { Editor } from '../editor/Editor'
import { useActiveDocument, useEditor } from '../editor/useEditor'
import { classNames } from '../widgets/classNames'
import { Empty } from '../widgets/Empty'
import { useVirtualRows } from '../widgets/useVirtualRows'
import styles from './HistoryPanel.module.css'

const ROW_HEIGHT = 26

function goToClicked(editor: Editor, { target }: MouseEvent): void {
  const step = (target as Element).closest<HTMLElement>('[data-step]')?.dataset.step
  if (step) editor.documents.goToStep(Number(step))
}

function StepList(): ReactNode {
  const editor = useEditor()
  const { steps, index: present } = useActiveDocument(({ history }) => history)
  const saved = useActiveDocument((document) => document.file && document.saved)
  const scroller = useRef<HTMLDivElement>(null)
  const list = useVirtualRows(steps.length, ROW_HEIGHT, () => scroller.current)
  useEffect(() => list.scrollToIndex(present), [list, present])

  function handleKey(event: KeyboardEvent): void {
    const step = { ArrowUp: present - 1, ArrowDown: present + 1, Home: 0, End: steps.length - 1 }[event.key]
    if (step === undefined || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    editor.documents.goToStep(step)
  }

  const items = list.getVirtualItems()
  return (
    <div
      ref={scroller}
      role="listbox"
      tabIndex={0}
      aria-label="Undo steps"
      aria-activedescendant={items.some(({ index }) => index === present) ? `step-${present}` : undefined}
      className={styles.list}
      onClick={(event) => goToClicked(editor, event)}
      onKeyDown={handleKey}
    >
      <div className={styles.steps} style={{ height: list.getTotalSize() }}>
        {items.map(({ index, start }) => (
          <div
            key={index}
            role="option"
            id={`step-${index}`}
            data-step={index}
            aria-selected={index === present}
            aria-posinset={index + 1}
            aria-setsize={steps.length}
            className={classNames(styles.step, index > present && styles.undone)}
            style={{ top: start }}
          >
            <span className={styles.note}>{index}</span>
            <span className={styles.label}>{steps[index]!.label}</span>
            {steps[index]!.level === saved && <span className={styles.note}>saved</span>}
            {index > present && <span className={styles.note}>undone</span>}
          </div>
        ))}
      </div>
    </div>
  )
}

export function HistoryPanel(): ReactNode {
  const isUntouched = useActiveDocument(({ history }) => history.steps.length === 1)
  if (!isUntouched) return <StepList />
  return <Empty title="No changes yet">Each change is listed here. Click one to go back to it.</Empty>
}
