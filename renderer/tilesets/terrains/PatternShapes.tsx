import type { ReactNode } from 'react'
import { WANG_PLACES } from '../../../shared/edit/tilesets/wangMarks'
import { isForHexagons, marksCorners } from '../../../shared/edit/tilesets/wangTypes'
import type { WangId, WangSet } from '../../../shared/level/tileset'
import { opaqueColor } from './drawWangMarks'
import { shapeOfCell, shapeOfCentre, shapeOfPlace } from './wangShapes'

export const PLACE_NAMES = [
  'top',
  'top right',
  'right',
  'bottom right',
  'bottom',
  'bottom left',
  'left',
  'top left',
]

interface PatternShapesProps {
  readonly set: Pick<WangSet, 'type'> & { readonly colors: readonly { readonly color: string }[] }
  readonly wangId: WangId
  /** The terrain that the pattern belongs to. */
  readonly color: number
}

export const renderingOf = ({ type }: Pick<WangSet, 'type'>): 'auto' | 'crispEdges' =>
  isForHexagons(type) ? 'auto' : 'crispEdges'

/** A pattern in an SVG's unit square. The other terrain is faint, so that the shape reads without colour. */
export function PatternShapes({ set: { type, colors }, wangId, color }: PatternShapesProps): ReactNode {
  // An edge set reads best as paths that leave the middle.
  const drawnAs = type === 'edge' ? 'mixed' : type
  const shapes = (isWanted: (mark: number) => boolean): string =>
    WANG_PLACES[type].map((place) => (isWanted(wangId[place]!) ? shapeOfPlace(drawnAs, place) : '')).join('')
  const other = wangId.find((mark) => mark !== 0 && mark !== color) ?? 0
  const own = shapes((mark) => mark === color) + (marksCorners(type) ? '' : shapeOfCentre(type))
  return (
    <>
      <path d={shapeOfCell(type)} fill="var(--border)" />
      {other > 0 && (
        <path
          d={shapes((mark) => mark === other)}
          fill={opaqueColor(colors[other - 1]?.color)}
          opacity={0.3}
        />
      )}
      <path d={own} fill={opaqueColor(colors[color - 1]?.color)} />
    </>
  )
}

export function describePattern(wangId: WangId, color: number): string {
  return PLACE_NAMES.filter((_, place) => wangId[place] === color).join(', ') || 'standing alone'
}
