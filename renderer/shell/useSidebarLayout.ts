import { useEffect, useRef, type RefObject } from 'react'
import { useGroupRef } from 'react-resizable-panels'
import { layersOfType } from '../../shared/level/layerTree'
import { useActiveTool } from '../editor/activeTool'
import { useLevel } from '../editor/documents/documents'
import { useSidebar, type PanelHeights } from '../editor/sidebar'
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
  const sidebar = useRef<HTMLElement>(null)
  const layersPanel = useRef<HTMLDivElement>(null)
  const group = useGroupRef()
  const folds = useFolds()
  const listsObjects = useLevel((level) =>
    layersOfType(level, 'objects').some(({ layer }) => isUnfolded(layer, folds)),
  )
  const selectsObjects = useActiveTool(({ toolId }) => toolId === SELECT_OBJECTS_ID)
  const showsProperties = useSidebar(({ tab }) => tab === 'properties')
  const adjust =
    listsObjects && selectsObjects ? withRoomForObjects : showsProperties ? withRoomForProperties : null
  const loan = useRef<Loan | null>(null)
  const listedBefore = useRef(listsObjects)

  useEffect(() => {
    function layOut(): void {
      const height = sidebar.current!.clientHeight
      const heights = useSidebar.getState().heights ?? usualHeights(height)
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
  }, [group, adjust, listsObjects])

  const keepDragged = (dragged: PanelHeights): void =>
    useSidebar.setState({ heights: heightsToKeep(dragged, loan.current) })

  return { sidebar, group, layersPanel, keepDragged }
}
