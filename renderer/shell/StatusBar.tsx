import { Crosshair } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import { findTool } from '../app/tools'
import { ZoomReadout } from '../canvas/ZoomReadout'
import { useActiveTool } from '../editor/activeTool'
import { CommandButton } from '../editor/commands/CommandButton'
import { useLevel } from '../editor/documents/documents'
import { usePointer } from '../editor/pointer'
import { useStage } from '../editor/stage'
import styles from './StatusBar.module.css'

/** Written straight to the page, so that moving the pointer renders nothing. */
function CellReadout(): ReactNode {
  const output = useRef<HTMLOutputElement>(null)
  useEffect(
    () =>
      usePointer.subscribe(({ hovered }) => {
        const text = hovered ? `${hovered.x}, ${hovered.y}` : '–'
        if (output.current && output.current.value !== text) output.current.value = text
      }),
    [],
  )
  return (
    <span className={styles.cell}>
      <Crosshair size={13} />
      <output ref={output} aria-label="Cell">
        –
      </output>
    </span>
  )
}

export function StatusBar(): ReactNode {
  const hint = useActiveTool(({ toolId }) => findTool(toolId)?.hint)
  const playing = useStage((stage) => stage.playing)
  const size = useLevel(({ width, height }) => `${width} × ${height}`)
  return (
    <footer className={styles.status}>
      <CellReadout />
      <span className={styles.toolHint}>{!playing && hint}</span>
      <span>{size}</span>
      <ZoomReadout />
      <span className={styles.help}>
        <CommandButton small id="help.palette" tooltipSide="top" />
        <CommandButton small id="help.shortcuts" tooltipSide="top" />
      </span>
    </footer>
  )
}
