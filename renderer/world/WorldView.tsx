import { Map as MapIcon } from 'lucide-react'
import { useEffect, useId, useRef, type ReactNode } from 'react'
import { CommandButton } from '../editor/commands/CommandButton'
import { commandSections } from '../editor/commands/commandSections'
import { releaseClickedWidget } from '../editor/commands/keyboard'
import { useEditor } from '../editor/useEditor'
import { Empty } from '../widgets/Empty'
import { restFocus } from '../widgets/focus'
import { ContextMenu } from '../widgets/Menu'
import { driveWorld } from './view/driveWorld'
import { usePlan } from './worldState'
import styles from './world.module.css'

export function WorldView(): ReactNode {
  const editor = useEditor()
  const [area, canvas, helpId] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null), useId()]
  const isEmpty = usePlan().depths.length === 0
  useEffect(() => {
    restFocus()
    return driveWorld(editor, area.current!, canvas.current!)
  }, [editor, area, canvas])
  const menu = () =>
    commandSections(
      editor,
      ['world.open', 'world.zoomTo'],
      ['world.newLevel', 'project.addFiles', 'world.duplicate', 'world.rename'],
      ['world.delete'],
    )
  return (
    <div className={styles.view} onPointerEnter={releaseClickedWidget}>
      <ContextMenu items={menu}>
        <div
          ref={area}
          className={styles.area}
          role="application"
          aria-label="World view"
          aria-describedby={helpId}
          aria-busy
          data-resting-focus
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- levels are arranged from the keyboard
          tabIndex={0}
        >
          <canvas ref={canvas} />
        </div>
      </ContextMenu>
      <p id={helpId} hidden>
        Arrow keys select a level, and with Shift they move it. Enter opens it.
      </p>
      {isEmpty && (
        <div className={styles.empty}>
          <Empty
            icon={MapIcon}
            title="No levels here yet"
            action={<CommandButton id="world.newLevel">New level</CommandButton>}
          >
            Levels that touch are joined, so the player can walk from one to the next.
          </Empty>
        </div>
      )}
    </div>
  )
}
