import type Konva from 'konva'
import { useMemo, type ReactNode } from 'react'
import { Shape } from 'react-konva'
import { MAX_SLACK } from '../../shared/level/slack'
import type { Route } from '../../shared/play/advice/difficulty/difficulty'
import type { Pane } from '../editor/pane'
import { useEditorState, useLevel } from '../editor/useEditor'
import { GridPath } from '../play/GridPath'
import { checkState } from '../play/liveCheck'
import { marksInSight } from '../play/marksInSight'
import { overlaysState } from '../play/overlays'
import { difficultyState } from './liveDifficulty'
import { colorOfSlack, SLACK_BANDS } from './slackColors'

const ROUTE_COLOR = '#f4f1ea'
const BADGE_RADIUS = 9
const INK = '#1b1622'

function DrawnRoute({ pane, route }: { readonly pane: Pane; readonly route: Route }): ReactNode {
  const levelId = useEditorState(checkState, (check) => check.levelId)
  const longestStride = useLevel(({ wrap, width }) => (wrap ? width / 2 : Infinity))
  const { paths, arcs, tight } = useMemo(() => {
    const jumps = route.jumps.filter(({ level }) => level === levelId)
    return {
      paths: route.paths.filter(({ level }) => level === levelId).map(({ points }) => points),
      arcs: SLACK_BANDS.toReversed().map(({ color }) => ({
        color,
        paths: jumps.filter(({ slack }) => colorOfSlack(slack) === color).map(({ arc }) => arc),
      })),
      // Where two would overlap, the first is drawn.
      tight: jumps.filter(({ slack }) => slack < MAX_SLACK).toSorted((a, b) => a.slack - b.slack),
    }
  }, [route, levelId])

  function drawBadges(context: Konva.Context): void {
    context.font = `600 11px ${getComputedStyle(document.body).fontFamily}`
    context.textAlign = 'center'
    context.textBaseline = 'middle'
    for (const { cell: jump, middle } of marksInSight(pane, tight)) {
      context.beginPath()
      context.arc(middle.x, middle.y, BADGE_RADIUS, 0, 2 * Math.PI)
      context.fillStyle = colorOfSlack(jump.slack)
      context.fill()
      context.strokeStyle = context.fillStyle = INK
      context.lineWidth = 1.5
      context.stroke()
      context.fillText(String(jump.slack), middle.x, middle.y + 0.5)
    }
  }

  return (
    <>
      <GridPath pane={pane} paths={paths} color={ROUTE_COLOR} longestStride={longestStride} />
      {arcs.map((band) => (
        <GridPath key={band.color} pane={pane} {...band} width={3.5} longestStride={longestStride} />
      ))}
      <Shape sceneFunc={drawBadges} />
    </>
  )
}

/** The easiest route, with each jump in the colour of its slack, and the number on those that are short of any. */
export function RouteOverlay(pane: Pane): ReactNode {
  const isShown = useEditorState(overlaysState, ({ route }) => route)
  const route = useEditorState(difficultyState, (state) => state.route)
  return isShown && route && <DrawnRoute pane={pane} route={route} />
}
