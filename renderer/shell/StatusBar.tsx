import { Crosshair } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import { ZoomReadout } from '../canvas/ZoomReadout'
import { CommandButton } from '../editor/commands/CommandButton'
import { playEffectsState } from '../editor/playEffects'
import { pointerState } from '../editor/pointer'
import { useActiveTool, useEditor, useEditorState, useLevel } from '../editor/useEditor'
import { HeightReadout } from '../heights/HeightReadout'
import { useIsWorldShown } from '../world/worldState'
import styles from './StatusBar.module.css'

const WORLD_HINT =
  'Drag a level to move it, and double-click to open it. Double-click an empty place for a new one.'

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
  const inWorld = useIsWorldShown()
  const size = useLevel(({ width, height }) => `${width} × ${height}`)
  return (
    <footer className={styles.status}>
      {inWorld ? (
        <span className={styles.toolHint}>{WORLD_HINT}</span>
      ) : (
        <>
          <CellReadout />
          <HeightReadout className={styles.height} />
          <span className={styles.toolHint}>{!playing && hint}</span>
          <span>{size}</span>
        </>
      )}
      <ZoomReadout />
      <span className={styles.help}>
        <CommandButton small id="help.palette" tooltipSide="top" />
        <CommandButton small id="help.shortcuts" tooltipSide="top" />
      </span>
    </footer>
  )
}
