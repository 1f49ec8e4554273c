import { ChevronDown, Map as MapIcon, X } from 'lucide-react'
import {
  useEffect,
  useRef,
  useState,
  type DOMAttributes,
  type DragEvent,
  type KeyboardEvent,
  type ReactNode,
} from 'react'
import { CommandButton } from '../editor/commands/CommandButton'
import { documentsState } from '../editor/documents/Documents'
import type { LevelDocument } from '../editor/documents/levelDocument'
import { documentTitle, showDocument, showNextDocument } from '../editor/documents/showDocument'
import type { Editor } from '../editor/Editor'
import { homeState } from '../editor/home'
import { projectState } from '../editor/project/projectDocument'
import { useEditor, useEditorState } from '../editor/useEditor'
import { closeDocument } from '../files/closeDocument'
import { closeProject } from '../files/project/closeProject'
import { HintPill } from '../help/hints/HintPill'
import { classNames } from '../widgets/classNames'
import { IconButton } from '../widgets/IconButton'
import { Menu } from '../widgets/Menu'
import type { MenuItem } from '../widgets/MenuItems'
import { reportError } from '../widgets/reportError'
import { Tooltip } from '../widgets/Tooltip'
import { showWorld } from '../world/navigate'
import { useIsWorldShown } from '../world/worldState'
import { moveTab, tabIndexOf } from './moveTab'
import styles from './DocumentTabs.module.css'

/** How many of the strip's tabs have their middle to the left of the pointer. */
function gapUnder({ currentTarget, clientX }: DragEvent): number {
  return [...currentTarget.querySelectorAll('[data-tab]')]
    .map((tab) => tab.getBoundingClientRect())
    .filter(({ left, width }) => left + width / 2 < clientX).length
}

/** Reordering by drag: the gap between tabs to mark, and the handlers for the bar. */
function useTabDrag(): [number | null, DOMAttributes<HTMLElement>] {
  const editor = useEditor()
  const [gap, setGap] = useState<number | null>(null)
  const draggedId = useRef<string | undefined>(undefined)

  function offerDrop(event: DragEvent): void {
    if (!draggedId.current) return
    event.preventDefault()
    setGap(gapUnder(event))
  }

  const handlers: DOMAttributes<HTMLElement> = {
    onDragStart({ target, dataTransfer }) {
      draggedId.current = (target as HTMLElement).dataset.tab
      dataTransfer.effectAllowed = 'move'
      dataTransfer.setData('application/x-belfry-tab', draggedId.current ?? '')
    },
    onDragEnter: offerDrop,
    onDragOver: offerDrop,
    onDragLeave({ currentTarget, relatedTarget }) {
      if (!currentTarget.contains(relatedTarget as Node | null)) setGap(null)
    },
    onDrop(event) {
      const id = draggedId.current
      if (!id) return
      event.preventDefault()
      const to = gapUnder(event)
      moveTab(editor, id, to > tabIndexOf(editor, id) ? to - 1 : to)
    },
    onDragEnd() {
      draggedId.current = undefined
      setGap(null)
    },
  }
  return [gap, handlers]
}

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

/** The project's own tab, which always comes first. */
function WorldTab({ active }: { readonly active: boolean }): ReactNode {
  const editor = useEditor()
  const path = useEditorState(projectState, ({ document }) => document?.file?.path)
  const name = useEditorState(projectState, ({ document }) => document?.project.name)
  const unsaved = useEditorState(projectState, ({ document }) => document?.isUnsaved)
  const closeIt = (): void => void closeProject(editor).catch(reportError)
  return (
    <div className={classNames(styles.tab, styles.world)}>
      <Tooltip label={path ?? `${name}, not saved to a file yet`} shortcut="0">
        <button
          type="button"
          role="tab"
          id="tab-world"
          className={styles.title}
          aria-label={unsaved ? 'World, unsaved' : 'World'}
          aria-selected={active}
          onClick={() => showWorld(editor)}
          onAuxClick={({ button }) => button === 1 && closeIt()}
        >
          <MapIcon size={14} />
          <span className={styles.name}>{name}</span>
          {unsaved && <span className={styles.unsaved} />}
        </button>
      </Tooltip>
      {active && (
        <IconButton small className={styles.close} label="Close project" icon={X} onClick={closeIt} />
      )}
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
  const inWorld = useIsWorldShown()
  const hasProject = useEditorState(projectState, ({ document }) => document !== null)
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
        aria-owns={[...(hasProject ? ['world'] : []), ...documents.map(({ id }) => id)]
          .map((id) => `tab-${id}`)
          .join(' ')}
      />
      {hasProject && <WorldTab active={inWorld && !atHome} />}
      <div className={styles.tabs} onWheel={({ currentTarget, deltaY }) => currentTarget.scrollBy(deltaY, 0)}>
        {documents.map((document, index) => (
          <DocumentTab
            key={document.id}
            document={document}
            index={index}
            drop={dropBeside(index)}
            active={document.id === activeId && !atHome && !inWorld}
          />
        ))}
      </div>
      {documents.length > FEW_TABS && (
        <Menu trigger={<IconButton label="All tabs" icon={ChevronDown} />} items={() => tabItems(editor)} />
      )}
      <CommandButton id="level.new" />
      <div className={styles.spare}>{!atHome && !inWorld && <HintPill />}</div>
      <CommandButton id="edit.undo" />
      <CommandButton id="edit.redo" />
    </div>
  )
}
