import { ChevronDown, X } from 'lucide-react'
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react'
import { CommandButton } from '../editor/commands/CommandButton'
import { documentsState } from '../editor/documents/Documents'
import type { LevelDocument } from '../editor/documents/levelDocument'
import { documentTitle, showDocument, showNextDocument } from '../editor/documents/showDocument'
import type { Editor } from '../editor/Editor'
import { homeState } from '../editor/home'
import { useEditor, useEditorState } from '../editor/useEditor'
import { closeDocument } from '../files/closeDocument'
import { HintPill } from '../help/hints/HintPill'
import { IconButton } from '../widgets/IconButton'
import { Menu } from '../widgets/Menu'
import type { MenuItem } from '../widgets/MenuItems'
import { reportError } from '../widgets/reportError'
import { Tooltip } from '../widgets/Tooltip'
import { useTabDrag } from './useTabDrag'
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

function DocumentTab({ document, index, active, drop }: DocumentTabProps): ReactNode {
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

/** More than these may not fit the smallest window, so a menu lists them too. */
const FEW_TABS = 3

function tabItems(editor: Editor): MenuItem[] {
  const { documents, activeId } = editor.documents.state
  return documents.map((document) => ({
    label: `${documentTitle(document)}${document.isUnsaved ? ', unsaved' : ''}`,
    checked: document.id === activeId,
    onSelect: () => showDocument(editor, document.id),
  }))
}

export function DocumentTabs(): ReactNode {
  const editor = useEditor()
  const { documents, activeId } = useEditorState(documentsState)
  const atHome = useEditorState(homeState, ({ shown }) => shown)
  const [gap, dragHandlers] = useTabDrag()
  const dropBeside = (index: number): 'before' | 'after' | undefined =>
    gap === index ? 'before' : gap === documents.length && index === gap - 1 ? 'after' : undefined
  return (
    <div className={styles.bar} {...dragHandlers}>
      <CommandButton id="help.home" />
      {/* A tab list may hold nothing but tabs, so it names them and leaves out their Close buttons. */}
      <div
        role="tablist"
        aria-label="Open levels"
        aria-owns={documents.map(({ id }) => `tab-${id}`).join(' ')}
      />
      <div className={styles.tabs} onWheel={({ currentTarget, deltaY }) => currentTarget.scrollBy(deltaY, 0)}>
        {documents.map((document, index) => (
          <DocumentTab
            key={document.id}
            document={document}
            index={index}
            drop={dropBeside(index)}
            active={document.id === activeId && !atHome}
          />
        ))}
      </div>
      {documents.length > FEW_TABS && (
        <Menu trigger={<IconButton label="All tabs" icon={ChevronDown} />} items={() => tabItems(editor)} />
      )}
      <CommandButton id="level.new" />
      <div className={styles.spare}>{!atHome && <HintPill />}</div>
      <CommandButton id="edit.undo" />
      <CommandButton id="edit.redo" />
    </div>
  )
}
