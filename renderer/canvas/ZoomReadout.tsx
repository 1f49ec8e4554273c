import type { ReactNode } from 'react'
import { CommandButton } from '../editor/commands/CommandButton'
import { panesState } from '../editor/panes'
import { useEditorState } from '../editor/useEditor'
import { usePane } from './usePane'
import styles from './Panes.module.css'

function percent(zoom: number): string {
  return `${zoom < 0.1 ? (zoom * 100).toFixed(1) : Math.round(zoom * 100)}%`
}

export function ZoomReadout(): ReactNode {
  const active = useEditorState(panesState, (panes) => panes.active)
  const zoom = usePane(active, ({ camera }) => percent(camera.zoom))
  return (
    <div className={styles.zoom}>
      <CommandButton id="view.grid" small tooltipSide="top" />
      <CommandButton id="view.fit" small tooltipSide="top" />
      <CommandButton id="view.zoomOut" small tooltipSide="top" />
      <span className={styles.percent}>{zoom}</span>
      <CommandButton id="view.zoomIn" small tooltipSide="top" />
    </div>
  )
}
