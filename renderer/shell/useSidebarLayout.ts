import { useEffect, useRef, type RefObject } from 'react'
import { useGroupRef } from 'react-resizable-panels'
import { clamp } from '../../shared/level/geometry'
import { layersOfType } from '../../shared/level/layerTree'
import { useFolds } from '../panels/layers/layerList'
import { isUnfolded } from '../panels/layers/layerRows'
import { useActiveTool } from '../state/activeTool'
import { useLevel } from '../state/documents'
import { SELECT_OBJECTS_ID } from '../state/objectSettings'
import { usualHeights, withRoomForProperties, type PanelHeights } from '../state/panelHeights'
import { useSidebar } from '../state/sidebar'

/** In pixels. */
const IDLE_PALETTE = 76
const USEFUL_OBJECT_LIST = 380

/** Selecting objects needs no palette, so it lends to their list as well as to their properties. */
function withRoomForObjects(heights: PanelHeights, sidebarHeight: number): PanelHeights {
  const { tiles, layers, tabs } = withRoomForProperties(heights, sidebarHeight)
  const percent = (pixels: number): number => (100 * pixels) / sidebarHeight
  const lent = clamp(percent(USEFUL_OBJECT_LIST) - layers, 0, Math.max(0, tiles - percent(IDLE_PALETTE)))
  return { tiles: tiles - lent, layers: layers + lent, tabs }
}

/** The palette's share before and after lending. */
interface Loan {
  readonly before: number
  readonly left: number
}

/** What to remember of a drag. If it left a lending palette alone, the palette is still owed its room. */
function heightsToKeep(dragged: PanelHeights, owed: Loan | null): PanelHeights {
  if (!owed || Math.abs(dragged.tiles - owed.left) > 0.1) return dragged
  const scale = (100 - owed.before) / (100 - dragged.tiles)
  return { tiles: owed.before, layers: dragged.layers * scale, tabs: dragged.tabs * scale }
}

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
