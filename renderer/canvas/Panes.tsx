import Konva from 'konva'
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react'
import { useShallow } from 'zustand/shallow'
import type { Size } from '../../shared/level/geometry'
import { VIEW_IDS } from '../../shared/views/viewId'
import { resizePanes } from '../editor/cameras'
import { panesState, shownViews } from '../editor/panes'
import { useEditor, useEditorState } from '../editor/useEditor'
import { TimeBar } from '../motion/TimeBar'
import { PlayHud } from '../play/PlayHud'
import { PaneView } from './PaneView'
import { usePixelRatio } from './usePixelRatio'
import styles from './Panes.module.css'

const GAP = 2

function paneSize(room: Size, count: number, ratio: number): Size {
  const [columns, rows] = count === 1 ? [1, 1] : count === 2 ? [2, 1] : [2, 2]
  const share = (length: number, parts: number): number =>
    Math.max(1, Math.floor(((length - (parts - 1) * GAP) / parts) * ratio)) / ratio
  return { width: share(room.width, columns), height: share(room.height, rows) }
}

/** One, two or four live views of the level. */
export function Panes(): ReactNode {
  const editor = useEditor()
  const views = useEditorState(
    panesState,
    useShallow(() => shownViews(editor)),
  )
  const ratio = usePixelRatio()
  const root = useRef<HTMLDivElement>(null)
  const [layout, setLayout] = useState<{ size: Size; ratio: number } | null>(null)
  const count = views.length

  useLayoutEffect(() => {
    const element = root.current!
    const measure = (): void => {
      const room = element.getBoundingClientRect()
      if (room.width === 0) return
      const size = paneSize(room, count, ratio)
      Konva.pixelRatio = ratio
      // Hidden views get the size too, so that switching to one can centre it before it is laid out.
      resizePanes(editor, VIEW_IDS, size)
      setLayout({ size, ratio })
    }
    measure()
    const observer = new ResizeObserver(measure)
    observer.observe(element)
    return () => observer.disconnect()
  }, [count, ratio, editor])

  return (
    <div
      ref={root}
      className={styles.panes}
      style={{ gap: GAP, gridTemplateColumns: count === 1 ? 'auto' : 'auto auto' }}
    >
      {layout &&
        views.map((viewId) => (
          <PaneView
            key={`${viewId} ${layout.ratio}`}
            viewId={viewId}
            size={layout.size}
            alone={count === 1}
          />
        ))}
      <TimeBar />
      <PlayHud />
    </div>
  )
}
