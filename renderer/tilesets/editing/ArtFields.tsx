import { useMemo, type ReactNode } from 'react'
import { boardForArt } from '../../../shared/edit/levels/boardForArt'
import { setBoard } from '../../../shared/edit/levels/setBoard'
import { guessGround, withArtShape } from '../../../shared/edit/tilesets/guessGround'
import { withFields } from '../../../shared/edit/tilesets/withFields'
import { LIMITS } from '../../../shared/level/limits'
import type { ArtShape, Tileset } from '../../../shared/level/tileset'
import { imagesState } from '../../editor/images'
import { useEditor, useEditorState, useLevel } from '../../editor/useEditor'
import { Button } from '../../widgets/Button'
import { Field } from '../../widgets/Field'
import { NumberField } from '../../widgets/NumberField'
import { Segmented } from '../../widgets/Segmented'
import { Select } from '../../widgets/Select'
import { describeBoard } from '../describeBoard'
import { editTileset } from '../editTileset'
import { ArtPreview } from './ArtPreview'
import { groundOfTile } from './groundOfTile'

export const ART_SHAPES: readonly { value: ArtShape; label: string }[] = [
  { value: 'square', label: 'Square' },
  { value: 'isometric', label: 'Isometric' },
  { value: 'hex', label: 'Hex' },
]

const FITS: readonly { value: Tileset['fitToCell']; label: string }[] = [
  { value: undefined, label: 'Its own size' },
  { value: 'stretch', label: 'Stretched to the cell' },
  { value: 'contain', label: 'Fitted inside the cell' },
]

export function ArtFields({
  tileset,
  tileId,
}: {
  readonly tileset: Tileset
  readonly tileId: number
}): ReactNode {
  const editor = useEditor()
  const { art, offset, fitToCell } = tileset
  const images = useEditorState(imagesState, (state) => state.images)
  const { width, height } = groundOfTile(tileset)
  const set = (label: string, fields: Partial<Tileset>): void =>
    editTileset(editor, label, tileset, (before) => withFields(before, fields))
  const level = useLevel((whole) => whole)
  const artBoard = useMemo(() => boardForArt(level, tileset, images), [level, tileset, images])
  const size = { integer: true, min: 1, max: LIMITS.imageSide, suffix: 'px' }
  const shift = { ...size, min: -LIMITS.imageSide }
  return (
    <>
      <Field
        label="Drawn as"
        hint={art === 'square' ? 'Projected to suit each view.' : 'Never projected a second time.'}
      >
        <Segmented
          label="Art shape"
          value={art}
          options={ART_SHAPES}
          onChange={(shape) =>
            editTileset(editor, 'Change art shape', tileset, (before) => withArtShape(before, shape, images))
          }
        />
      </Field>
      {art === 'square' ? (
        <Field label="Size">
          <Select
            label="Drawn size"
            value={fitToCell}
            options={FITS}
            onChange={(fit) => set('Change tile fit', { fitToCell: fit })}
          />
        </Field>
      ) : (
        <Field label="Footprint">
          <NumberField
            {...size}
            label="Footprint width"
            prefix="W"
            value={width}
            onCommit={(value) => set('Change footprint', { footprint: { width: value, height } })}
          />
          <NumberField
            {...size}
            label="Footprint height"
            prefix="H"
            value={height}
            onCommit={(value) => set('Change footprint', { footprint: { width, height: value } })}
          />
        </Field>
      )}
      <Field label="Anchor">
        <NumberField
          {...shift}
          label="Anchor x"
          prefix="X"
          value={offset.x}
          onCommit={(x) => set('Move anchor', { offset: { ...offset, x } })}
        />
        <NumberField
          {...shift}
          label="Anchor y"
          prefix="Y"
          value={offset.y}
          onCommit={(y) => set('Move anchor', { offset: { ...offset, y } })}
        />
      </Field>
      {art !== 'square' && (
        <>
          <ArtPreview tileset={tileset} tileId={tileId} />
          <Button onClick={() => set('Fit footprint', guessGround(tileset, images, [tileId]) ?? {})}>
            Fit the outline to this tile
          </Button>
        </>
      )}
      {artBoard && (
        <Field label="Cells" hint={`The art shows ${describeBoard(artBoard)}.`}>
          <Button
            onClick={() => editor.edit('Fit the cells to the art', (current) => setBoard(current, artBoard))}
          >
            Fit the cells to this art
          </Button>
        </Field>
      )}
    </>
  )
}
