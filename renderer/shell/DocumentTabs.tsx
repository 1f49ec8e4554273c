import { ChevronDown } from 'lucide-react'
import type { ReactNode } from 'react'
import { CommandButton } from '../editor/commands/CommandButton'
import { documentsState } from '../editor/documents/Documents'
import { documentTitle, showDocument } from '../editor/documents/showDocument'
import type { Editor } from '../editor/Editor'
import { homeState } from '../editor/home'
import { useEditor, useEditorState } from '../editor/useEditor'
import { HintPill } from '../help/hints/HintPill'
import { IconButton } from '../widgets/IconButton'
import { Menu } from '../widgets/Menu'
import type { MenuItem } from '../widgets/MenuItems'
import { DocumentTab } from './DocumentTab'
import { useTabDrag } from './useTabDrag'
import styles from './DocumentTabs.module.css'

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
