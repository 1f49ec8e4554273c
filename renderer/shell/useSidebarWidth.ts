import { clamp } from '../../shared/level/geometry'
import { SIDEBAR_WIDTH, sidebarState } from '../editor/sidebar'
import { useEditor, useEditorState, useLevel } from '../editor/useEditor'
import { widthForSheets } from '../tilesets/palette/sheetRoom'
import { useWindowSide } from '../widgets/useWindowSide'

/** The level stays the larger part of the window. */
const WIDEST_SHARE = 0.35

/**
 * The sidebar's width in pixels, and the way to keep one that the user dragged. A level with a wide sheet has a wider
 * sidebar. That follows the level and not the tileset on show, or a pick would move the level under the pointer.
 */
export function useSidebarWidth(): [number, (dragged: number) => void] {
  const editor = useEditor()
  const width = useEditorState(sidebarState, (sidebar) => sidebar.width)
  const widthWithSheets = useEditorState(sidebarState, (sidebar) => sidebar.widthWithSheets)
  const wanted = widthForSheets(useLevel(({ tilesets }) => tilesets))
  const widest = Math.min(SIDEBAR_WIDTH.max, Math.round(WIDEST_SHARE * useWindowSide('innerWidth')))
  const isWide = wanted > SIDEBAR_WIDTH.usual

  function keep(dragged: number): void {
    const kept = clamp(Math.round(dragged), SIDEBAR_WIDTH.min, SIDEBAR_WIDTH.max)
    editor.set(sidebarState, isWide ? { widthWithSheets: kept } : { width: kept })
  }
  return [isWide ? (widthWithSheets ?? Math.max(width, Math.min(wanted, widest))) : width, keep]
}
