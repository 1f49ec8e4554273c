import type { ReactNode } from 'react'
import { wangIdOfMask, type TerrainPair, type WangLayout } from '../../../shared/edit/tilesets/wangLayouts'
import { PatternShapes, renderingOf } from './PatternShapes'

interface LayoutPictureProps {
  readonly layout: WangLayout
  readonly colors: readonly { readonly color: string }[]
  readonly pair: TerrainPair
}

export function LayoutPicture({ layout, colors, pair }: LayoutPictureProps): ReactNode {
  const { masks } = layout
  // A box is chosen by its sides, but its art fills the corners too.
  const type = layout.type === 'edge' ? 'mixed' : layout.type
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${masks[0]!.length} ${masks.length}`}
      shapeRendering={renderingOf({ type })}
    >
      {masks.flatMap((row, y) =>
        row.map(
          (mask, x) =>
            mask !== null && (
              <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
                <PatternShapes
                  set={{ type, colors }}
                  wangId={wangIdOfMask(type, mask, pair)}
                  color={pair.inside}
                />
              </g>
            ),
        ),
      )}
    </svg>
  )
}
