import type { ReactNode } from 'react'
import { RouteOverlay } from '../advice/RouteOverlay'
import { PathsOverlay } from '../motion/PathsOverlay'
import { ObjectsOverlay } from '../objects/overlay/ObjectsOverlay'
import { MendGhosts } from '../play/mend/MendGhosts'
import { PlayOverlay } from '../play/PlayOverlay'
import { LitCells } from '../rules/LitCells'
import { SelectionOverlay } from '../selection/SelectionOverlay'
import { CursorOverlay } from './CursorOverlay'
import { GhostTiles } from './GhostTiles'
import type { PanePicture } from './PanePicture'
import { usePane } from './usePane'

/** The react-konva nodes above a pane's picture, bottom first. */
export function PaneOverlays({ picture }: { picture: PanePicture }): ReactNode {
  const pane = usePane(picture.viewId, (current) => current)
  return (
    <>
      <PathsOverlay {...pane} />
      <ObjectsOverlay {...pane} />
      <PlayOverlay {...pane} />
      <RouteOverlay {...pane} />
      <MendGhosts
        pane={pane}
        drawTiles={(cells) => <GhostTiles pane={pane} picture={picture} cells={cells} />}
      />
      <CursorOverlay pane={pane} picture={picture} />
      <LitCells {...pane} />
      <SelectionOverlay {...pane} />
    </>
  )
}
