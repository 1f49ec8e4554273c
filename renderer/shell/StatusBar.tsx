import { Crosshair } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import { ZoomReadout } from '../canvas/ZoomReadout'
import { CommandButton } from '../editor/commands/CommandButton'
import { playEffectsState } from '../editor/playEffects'
import { pointerState } from '../editor/pointer'
import { useActiveTool, useEditor, useEditorState, useLevel } from '../editor/useEditor'
import { HeightReadout } from '../heights/HeightReadout'
import styles from './StatusBar.module.css'

/** Written straight to the page, so that moving the pointer renders nothing. */
function CellReadout(): ReactNode {
  const editor = useEditor()
  const output = useRef<HTMLOutputElement>(null)
  useEffect(
    () =>
      editor.watch(pointerState, ({ hovered }) => {
        const text = hovered ? `${hovered.x}, ${hovered.y}` : '–'
        if (output.current && output.current.value !== text) output.current.value = text
      }),
    [editor],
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
  const { hint } = useActiveTool()
  const playing = useEditorState(playEffectsState, (stage) => stage.playing)
  const size = useLevel(({ width, height }) => `${width} × ${height}`)
  return (
    <footer className={styles.status}>
      <CellReadout />
      <HeightReadout className={styles.height} />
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
