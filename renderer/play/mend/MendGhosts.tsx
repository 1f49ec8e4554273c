import type Konva from 'konva'
import { useMemo, type ReactNode } from 'react'
import { Circle, Group, Shape, Text } from 'react-konva'
import { boundsOfPoints, clamp, type Point } from '../../../shared/level/geometry'
import { ROLE_BIT } from '../../../shared/level/role'
import { piecesOf, WORK_TABLE, type Change } from '../../../shared/mend/mend'
import { LONE_LEVEL } from '../../../shared/play/progress/devices'
import type { Pane } from '../../editor/pane'
import type { Ghost } from '../../editor/pointer'
import { sidebarState } from '../../editor/sidebar'
import { useActiveDocument, useEditorState } from '../../editor/useEditor'
import { marksInSight, thingElevation } from '../marksInSight'
import { mendState } from './mending'
import { OFFER_COLORS } from './offerColors'

const BADGE_RADIUS = 8
/** Beside a cell of fewer pixels than this, a badge shrinks and stands off, so as not to hide it. */
const FULL_BADGE_CELL = 28
const FADED = 0.2

interface Props {
  readonly pane: Pane
  /** Shows tiles that aren't in the level. */
  drawTiles(this: void, tiles: Ghost): ReactNode
}

const takesOut = ({ work }: Change): boolean => WORK_TABLE[work].lays.length === 0

/** A cell is marked where the eye finds it: on top, if it is or is to be a wall. */
function outlineOf(pane: Pane, change: Change): Point[] {
  const isWall = change.brush?.role === 'wall' || WORK_TABLE[change.work].removes & ROLE_BIT.wall
  return pane.view.outline(change, pane.camera, isWall ? 1 : thingElevation(pane))
}

function OfferGhost({
  pane,
  drawTiles,
  changes,
  index,
}: Props & { changes: Change[]; index: number }): ReactNode {
  const color = OFFER_COLORS[index]!
  const tiles = useMemo(
    () =>
      changes.flatMap((each) => (each.brush && !takesOut(each) ? { ...each, cell: each.brush.tile } : [])),
    [changes],
  )
  const outlines = (some: readonly Change[]): Point[][] =>
    some.flatMap((change) => (marksInSight(pane, [change]).length > 0 ? [outlineOf(pane, change)] : []))
  const tracing = (some: readonly Change[]) => (context: Konva.Context, shape: Konva.Shape) => {
    context.beginPath()
    for (const outline of outlines(some)) {
      outline.forEach(({ x, y }, i) => (i ? context.lineTo(x, y) : context.moveTo(x, y)))
      context.closePath()
    }
    context.fillStrokeShape(shape)
  }
  const [laid, removed] = [changes.filter((each) => !takesOut(each)), changes.filter(takesOut)]
  const badges = piecesOf(changes).flatMap((piece) => {
    const [top] = outlines(piece.toSorted((a, b) => a.y - b.y)).filter(({ length }) => length > 0)
    if (!top) return []
    // Each offer has its own corner, so that two in one cell can both be read.
    const { x, y, width, height } = boundsOfPoints(top)
    const scale = clamp(Math.min(width, height) / FULL_BADGE_CELL, 0.7, 1)
    const aside = (1 - scale) * 2 * BADGE_RADIUS
    return {
      x: index === 1 ? x + width + aside : x - aside,
      y: index === 2 ? y + height + aside : y - aside,
      scaleX: scale,
      scaleY: scale,
    }
  })
  return (
    <>
      {drawTiles(tiles)}
      <Shape sceneFunc={tracing(removed)} fill="#000000a8" />
      <Shape sceneFunc={tracing(changes)} stroke="#000000a0" strokeWidth={4} lineJoin="round" />
      <Shape sceneFunc={tracing(laid)} stroke={color} strokeWidth={2} lineJoin="round" />
      <Shape sceneFunc={tracing(removed)} stroke={color} strokeWidth={2} dash={[5, 4]} />
      {badges.map((place, i) => (
        <Group key={i} {...place}>
          <Circle radius={BADGE_RADIUS} fill={color} stroke="#000000a0" strokeWidth={1.5} />
          <Text
            text={String(index + 1)}
            x={-BADGE_RADIUS}
            y={-5}
            width={2 * BADGE_RADIUS}
            align="center"
            fontFamily="Inter, sans-serif"
            fontSize={11}
            fontStyle="bold"
            fill="#101014"
          />
        </Group>
      ))}
    </>
  )
}

/** What each offer would lay and take out. While one is pointed at, the others fade. */
export function MendGhosts(props: Props): ReactNode {
  const offers = useEditorState(mendState, (mending) => mending.offers)
  const shown = useEditorState(mendState, (mending) => mending.shown)
  const levelId = useActiveDocument((document) => document.levelId ?? LONE_LEVEL)
  const isListed = useEditorState(sidebarState, ({ tab }) => tab === 'problems')
  const here = useMemo(
    () => offers.map(({ changes }) => changes.filter(({ level }) => level === levelId)),
    [offers, levelId],
  )
  if (!isListed) return null
  return here.map((changes, index) => (
    <Group key={index} opacity={shown === null || shown === index ? 1 : FADED}>
      <OfferGhost {...props} changes={changes} index={index} />
    </Group>
  ))
}
