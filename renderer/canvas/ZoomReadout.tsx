import type { ReactNode } from 'react'
import { CommandButton } from '../editor/commands/CommandButton'
import { panesState } from '../editor/panes'
import { useEditor, useEditorState } from '../editor/useEditor'
import { cameraOf, useIsWorldShown, usePlan, worldPoseState } from '../world/worldState'
import { usePane } from './usePane'
import styles from './Panes.module.css'

function percent(zoom: number): string {
  return `${zoom < 0.1 ? (zoom * 100).toFixed(1) : Math.round(zoom * 100)}%`
}

function WorldZoom(): ReactNode {
  const editor = useEditor()
  usePlan()
  return useEditorState(worldPoseState, () => percent(cameraOf(editor).zoom))
}

function PaneZoom(): ReactNode {
  const active = useEditorState(panesState, (panes) => panes.active)
  return usePane(active, ({ camera }) => percent(camera.zoom))
}

export function ZoomReadout(): ReactNode {
  const inWorld = useIsWorldShown()
  return (
    <div className={styles.zoom}>
      {!inWorld && <CommandButton id="view.grid" small tooltipSide="top" />}
      <CommandButton id="view.fit" small tooltipSide="top" />
      <CommandButton id="view.zoomOut" small tooltipSide="top" />
      <span className={styles.percent}>{inWorld ? <WorldZoom /> : <PaneZoom />}</span>
      <CommandButton id="view.zoomIn" small tooltipSide="top" />
    </div>
  )
}
