import { X } from 'lucide-react'
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react'
import { closeDocument } from '../files/closeDocument'
import { CommandButton } from '../registry/CommandButton'
import { useDocuments } from '../state/documents'
import { useHome } from '../state/home'
import { isUnsaved, type LevelDocument } from '../state/levelDocument'
import { documentTitle, showDocument, showNextDocument } from '../state/showDocument'
import { IconButton } from '../widgets/IconButton'
import { reportError } from '../widgets/reportError'
import { Tooltip } from '../widgets/Tooltip'
import { HintPill } from './hints/HintPill'
import styles from './DocumentTabs.module.css'

const MOST_TABS_BESIDE_HINT = 3

function close(id: string): void {
  closeDocument(id).catch(reportError)
}

function stepByArrow(event: KeyboardEvent): void {
  if ((event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') || event.altKey) return
  showNextDocument(event.key === 'ArrowLeft' ? -1 : 1)
  document.getElementById(`tab-${useDocuments.getState().activeId}`)?.focus()
}

function Tab({
  document,
  active,
}: {
  readonly document: LevelDocument
  readonly active: boolean
}): ReactNode {
  const { id, file } = document
  const name = documentTitle(document)
  const unsaved = isUnsaved(document)
  const tab = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (active) tab.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  }, [active])
  return (
    <div ref={tab} className={styles.tab}>
      <Tooltip label={file?.path ?? `${name}, not saved to a file yet`}>
        <button
          type="button"
          role="tab"
          id={`tab-${id}`}
          className={styles.title}
          aria-label={unsaved ? `${name}, unsaved` : name}
          aria-selected={active}
          onClick={() => showDocument(id)}
          onAuxClick={({ button }) => button === 1 && close(id)}
          onKeyDown={stepByArrow}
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
        onClick={() => close(id)}
      />
    </div>
  )
}

export function DocumentTabs(): ReactNode {
  const { documents, activeId } = useDocuments()
  const atHome = useHome(({ shown }) => shown)
  return (
    <div className={styles.bar}>
      <CommandButton id="help.home" />
      {/* A tab list may hold nothing but tabs, so it names them and leaves out their Close buttons. */}
      <div
        role="tablist"
        aria-label="Open levels"
        aria-owns={documents.map(({ id }) => `tab-${id}`).join(' ')}
      />
      <div className={styles.tabs} onWheel={({ currentTarget, deltaY }) => currentTarget.scrollBy(deltaY, 0)}>
        {documents.map((document) => (
          <Tab key={document.id} document={document} active={document.id === activeId && !atHome} />
        ))}
      </div>
      <CommandButton id="level.new" />
      <span className={styles.spare} />
      {!atHome && documents.length <= MOST_TABS_BESIDE_HINT && <HintPill />}
      <CommandButton id="edit.undo" />
      <CommandButton id="edit.redo" />
    </div>
  )
}
