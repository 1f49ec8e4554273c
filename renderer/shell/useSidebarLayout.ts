import { useEffect, useMemo, useRef, useState, type RefObject } from 'react'
import { useGroupRef } from 'react-resizable-panels'
import { layersOfType } from '../../shared/level/layerTree'
import { sidebarState, type PanelHeights } from '../editor/sidebar'
import { toolState } from '../editor/Toolbox'
import { useEditor, useEditorState, useLevel } from '../editor/useEditor'
import { useFolds } from '../layers/layerList'
import { isUnfolded } from '../layers/layerRows'
import { SELECT_OBJECTS_ID } from '../objects/objectSettings'
import { useShownTileset } from '../tilesets/palette/palette'
import { heightForSheet, heightForValues } from '../tilesets/palette/sheetRoom'
import { useWindowSide } from '../widgets/useWindowSide'
import {
  heightsToKeep,
  isFolded,
  usualHeights,
  withRoomForObjects,
  withRoomForProblems,
  withRoomForProperties,
  withRoomForSheet,
  withRoomSparedByValues,
  type Loan,
} from './panelHeights'
import { useSidebarWidth } from './useSidebarWidth'

const ROOM_FOR_TAB = {
  properties: withRoomForProperties,
  problems: withRoomForProblems,
  history: null,
  minimap: null,
}

export interface MinimapRoom {
  /** The palette shows a sheet that could use it. */
  readonly isWanted: boolean
  /** It has all gone to that sheet. */
  readonly isFolded: boolean
}

interface SidebarLayout {
  readonly keepDragged: (heights: PanelHeights) => void
  readonly minimap: MinimapRoom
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
  const shownTab = useEditorState(sidebarState, ({ tab }) => tab)
  const adjust = listsObjects && selectsObjects ? withRoomForObjects : ROOM_FOR_TAB[shownTab]
  const tileset = useShownTileset()
  const [width] = useSidebarWidth()
  const sheetHeight = useMemo(() => heightForSheet(tileset, width), [tileset, width])
  const valuesHeight = heightForValues(tileset)
  const minimapLends = useEditorState(
    sidebarState,
    ({ tab, keepsMinimap }) => tab === 'minimap' && !keepsMinimap,
  )
  const forSheet = minimapLends ? sheetHeight : 0
  const [isMinimapFolded, setMinimapFolded] = useState(false)
  const windowHeight = useWindowSide('innerHeight')
  const loan = useRef<Loan | null>(null)
  const listedBefore = useRef(listsObjects)

  useEffect(() => {
    function layOut(): void {
      const height = sidebar.current!.clientHeight
      const heights = editor.get(sidebarState).heights ?? usualHeights(height)
      const adjusted = adjust?.(heights, height) ?? withRoomForSheet(heights, height, forSheet)
      const shown = valuesHeight === null ? adjusted : withRoomSparedByValues(adjusted, height, valuesHeight)
      loan.current = { before: heights, left: shown }
      setMinimapFolded(forSheet > 0 && isFolded(shown, height))
      group.current?.setLayout(shown)
    }
    const justUnfolded = listsObjects && !listedBefore.current
    listedBefore.current = listsObjects
    // A row must stay under the pointer that clicked it, for a second click. Only a new list can't wait.
    const panel = layersPanel.current!
    if (justUnfolded || !panel.matches(':hover')) return layOut()
    panel.addEventListener('pointerleave', layOut, { once: true })
    return () => panel.removeEventListener('pointerleave', layOut)
  }, [group, adjust, listsObjects, forSheet, valuesHeight, windowHeight, editor])

  function keepDragged(dragged: PanelHeights): void {
    const sizesMinimap = forSheet > 0 && Math.abs(dragged.tabs - loan.current!.left.tabs) >= 0.1
    editor.set(sidebarState, ({ keepsMinimap }) => ({
      heights: heightsToKeep(dragged, loan.current!),
      keepsMinimap: keepsMinimap || sizesMinimap,
    }))
  }

  return {
    sidebar,
    group,
    layersPanel,
    keepDragged,
    minimap: { isWanted: sheetHeight > 0, isFolded: isMinimapFolded },
  }
}
