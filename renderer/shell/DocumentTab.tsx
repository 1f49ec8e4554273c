import { X } from 'lucide-react'
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react'
import type { LevelDocument } from '../editor/documents/levelDocument'
import { documentTitle, showDocument, showNextDocument } from '../editor/documents/showDocument'
import type { Editor } from '../editor/Editor'
import { useEditor } from '../editor/useEditor'
import { closeDocument } from '../files/closeDocument'
import { IconButton } from '../widgets/IconButton'
import { reportError } from '../widgets/reportError'
import { Tooltip } from '../widgets/Tooltip'
import styles from './DocumentTabs.module.css'

function close(editor: Editor, id: string): void {
  closeDocument(editor, id).catch(reportError)
}

function stepByArrow(editor: Editor, event: KeyboardEvent): void {
  if ((event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') || event.altKey) return
  showNextDocument(editor, event.key === 'ArrowLeft' ? -1 : 1)
  document.getElementById(`tab-${editor.documents.state.activeId}`)?.focus()
}

interface DocumentTabProps {
  readonly document: LevelDocument
  readonly index: number
  readonly active: boolean
  /** The side where a dragged tab would land. */
  readonly drop?: 'before' | 'after'
}

export function DocumentTab({ document, index, active, drop }: DocumentTabProps): ReactNode {
  const editor = useEditor()
  const { id, file } = document
  const name = documentTitle(document)
  const unsaved = document.isUnsaved
  const tab = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (active) tab.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  }, [active, index, name, unsaved])
  return (
    <div ref={tab} className={styles.tab} draggable data-tab={id} data-drop={drop}>
      <Tooltip label={file?.path ?? `${name}, not saved to a file yet`}>
        <button
          type="button"
          role="tab"
          id={`tab-${id}`}
          className={styles.title}
          aria-label={unsaved ? `${name}, unsaved` : name}
          aria-selected={active}
          onClick={() => showDocument(editor, id)}
          onAuxClick={({ button }) => button === 1 && close(editor, id)}
          onKeyDown={(event) => stepByArrow(editor, event)}
        >
          <span className={styles.name}>{name}</span>
          {unsaved && <span className={styles.unsaved} />}
        </button>
      </Tooltip>
      <IconButton
        small
        className={styles.close}
        label="Close tab"
        icon={X}
        tabIndex={active ? 0 : -1}
        onClick={() => close(editor, id)}
      />
    </div>
  )
}
