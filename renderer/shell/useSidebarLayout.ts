import { useEffect, useRef, type RefObject } from 'react'
import { useGroupRef } from 'react-resizable-panels'
import { layersOfType } from '../../shared/level/layerTree'
import { sidebarState, type PanelHeights } from '../editor/sidebar'
import { toolState } from '../editor/Toolbox'
import { useEditor, useEditorState, useLevel } from '../editor/useEditor'
import { useFolds } from '../layers/layerList'
import { isUnfolded } from '../layers/layerRows'
import { SELECT_OBJECTS_ID } from '../objects/objectSettings'
import {
  heightsToKeep,
  usualHeights,
  withRoomForObjects,
  withRoomForProperties,
  type Loan,
} from './panelHeights'

interface SidebarLayout {
  readonly keepDragged: (heights: PanelHeights) => void
  readonly sidebar: RefObject<HTMLElement | null>
  readonly group: ReturnType<typeof useGroupRef>
  readonly layersPanel: RefObject<HTMLDivElement | null>
}

/** Shares out the sidebar's height to suit the work in hand. */
export function useSidebarLayout(): SidebarLayout {
  const editor = useEditor()
  const sidebar = useRef<HTMLElement>(null)
  const layersPanel = useRef<HTMLDivElement>(null)
  const group = useGroupRef()
  const folds = useFolds()
  const listsObjects = useLevel((level) =>
    layersOfType(level, 'objects').some(({ layer }) => isUnfolded(layer, folds)),
  )
  const selectsObjects = useEditorState(toolState, ({ toolId }) => toolId === SELECT_OBJECTS_ID)
  const showsProperties = useEditorState(sidebarState, ({ tab }) => tab === 'properties')
  const adjust =
    listsObjects && selectsObjects ? withRoomForObjects : showsProperties ? withRoomForProperties : null
  const loan = useRef<Loan | null>(null)
  const listedBefore = useRef(listsObjects)

  useEffect(() => {
    function layOut(): void {
      const height = sidebar.current!.clientHeight
      const heights = editor.get(sidebarState).heights ?? usualHeights(height)
      const shown = adjust?.(heights, height) ?? heights
      loan.current = { before: heights.tiles, left: shown.tiles }
      group.current?.setLayout(shown)
    }
    const justUnfolded = listsObjects && !listedBefore.current
    listedBefore.current = listsObjects
    // A row must stay under the pointer that clicked it, for a second click. Only a new list can't wait.
    const panel = layersPanel.current!
    if (justUnfolded || !panel.matches(':hover')) return layOut()
    panel.addEventListener('pointerleave', layOut, { once: true })
    return () => panel.removeEventListener('pointerleave', layOut)
  }, [group, adjust, listsObjects, editor])

  const keepDragged = (dragged: PanelHeights): void =>
    editor.set(sidebarState, { heights: heightsToKeep(dragged, loan.current) })

  return { sidebar, group, layersPanel, keepDragged }
}
