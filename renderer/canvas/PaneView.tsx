import type Konva from 'konva'
import { useEffect, useId, useRef, useState, type ReactNode } from 'react'
import { Layer, Stage } from 'react-konva'
import type { Size } from '../../shared/level/geometry'
import { canTurn, VIEWS, type ViewId } from '../../shared/views/viewId'
import { CommandButton } from '../editor/commands/CommandButton'
import { homeState } from '../editor/home'
import { panesState } from '../editor/panes'
import { useActiveDocument, useEditor, useEditorState } from '../editor/useEditor'
import { TowerSettings } from '../tower/TowerSettings'
import { restFocus } from '../widgets/focus'
import { useIsWorldShown } from '../world/worldState'
import { CutawayControl } from './CutawayControl'
import { drivePane } from './drivePane'
import { PaneOverlays } from './PaneOverlays'
import { PanePicture } from './PanePicture'
import styles from './Panes.module.css'

interface PaneViewProps {
  readonly viewId: ViewId
  /** In CSS pixels that come to a whole number of device pixels. */
  readonly size: Size
  readonly alone: boolean
}

/** Konva truncates a canvas's size in device pixels, which a rounding error would cost a column. */
const ROUNDING_SLACK = 1e-3

/** Even a clear canvas is copied and blended in each frame that moves the picture under it. */
function hideWhileEmpty(layer: Konva.Layer | null): void {
  if (!layer) return
  const follow = (): void => {
    layer.getNativeCanvasElement().style.visibility = layer.hasChildren() ? '' : 'hidden'
  }
  follow()
  layer.on('draw', follow)
}

export function PaneView({ viewId, size, alone }: PaneViewProps): ReactNode {
  const editor = useEditor()
  const [picture] = useState(() => new PanePicture(editor, viewId))
  const helpId = useId()
  const area = useRef<HTMLDivElement>(null)
  const canvas = useRef<HTMLCanvasElement>(null)
  const active = useEditorState(panesState, (panes) => panes.active === viewId)
  useEffect(() => drivePane(editor, area.current!, canvas.current!, picture), [picture, editor])
  const documentId = useActiveDocument(({ id }) => id)
  const atHome = useEditorState(homeState, ({ shown }) => shown)
  const inWorld = useIsWorldShown()
  useEffect(() => {
    if (active && !atHome && !inWorld) restFocus()
  }, [active, atHome, inWorld, documentId])

  return (
    <div className={styles.pane} style={size} data-active={(active && !alone) || undefined}>
      <div
        ref={area}
        className={styles.area}
        role="application"
        aria-label={`${VIEWS[viewId].title} view`}
        aria-describedby={helpId}
        data-resting-focus={(active && !inWorld) || undefined}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the canvas is painted from the keyboard
        tabIndex={0}
      >
        <canvas ref={canvas} className={styles.picture} width={0} height={0} />
        <Stage width={size.width + ROUNDING_SLACK} height={size.height + ROUNDING_SLACK} listening={false}>
          <Layer ref={hideWhileEmpty} listening={false}>
            <PaneOverlays picture={picture} />
          </Layer>
        </Stage>
      </div>
      <p id={helpId} hidden>
        Arrow keys move the cursor. Enter uses the tool; hold it to drag.
      </p>
      {!alone && <span className={styles.title} aria-hidden data-title={VIEWS[viewId].title} />}
      {VIEWS[viewId].slanted && <CutawayControl />}
      {canTurn(viewId) && (
        // The commands act on the active view, which is this one by the time that they run.
        <div className={styles.corner} onClickCapture={() => editor.set(panesState, { active: viewId })}>
          <CommandButton id="view.turnLeft" small />
          {VIEWS[viewId].round && <CommandButton id="view.spin" small />}
          <CommandButton id="view.turnRight" small />
          {VIEWS[viewId].round && <TowerSettings />}
        </div>
      )}
    </div>
  )
}
