import { ChevronDown } from 'lucide-react'
import type { ReactNode } from 'react'
import { CommandButton } from '../editor/commands/CommandButton'
import { useDocuments } from '../editor/documents/documents'
import { documentTitle, showDocument } from '../editor/documents/showDocument'
import { useHome } from '../editor/home'
import { HintPill } from '../help/hints/HintPill'
import { IconButton } from '../widgets/IconButton'
import { Menu } from '../widgets/Menu'
import type { MenuItem } from '../widgets/MenuItems'
import { DocumentTab } from './DocumentTab'
import { useTabDrag } from './useTabDrag'
import styles from './DocumentTabs.module.css'

/** More than these may not fit the smallest window, so a menu lists them too. */
const FEW_TABS = 3

function tabItems(): MenuItem[] {
  const { documents, activeId } = useDocuments.getState()
  return documents.map((document) => ({
    label: `${documentTitle(document)}${document.isUnsaved ? ', unsaved' : ''}`,
    checked: document.id === activeId,
    onSelect: () => showDocument(document.id),
  }))
}

export function DocumentTabs(): ReactNode {
  const { documents, activeId } = useDocuments()
  const atHome = useHome(({ shown }) => shown)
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
        <Menu trigger={<IconButton label="All tabs" icon={ChevronDown} />} items={tabItems} />
      )}
      <CommandButton id="level.new" />
      <div className={styles.spare}>{!atHome && <HintPill />}</div>
      <CommandButton id="edit.undo" />
      <CommandButton id="edit.redo" />
    </div>
  )
}
