import { basename, extname } from 'pathe'
import { useMemo, useState, type ReactNode } from 'react'
import type { Bitmap } from '../../../shared/draw/bitmap'
import { boardForArt, isFirstOwnArt, showsSquares } from '../../../shared/edit/levels/boardForArt'
import { artShapeFor } from '../../../shared/edit/levels/boards'
import { setBoard } from '../../../shared/edit/levels/setBoard'
import { canResizeCells, usualFit, type Fit } from '../../../shared/edit/tilesets/cellFit'
import { withArtShape } from '../../../shared/edit/tilesets/guessGround'
import { guessSlicing } from '../../../shared/edit/tilesets/guessSlicing'
import { createSheetTileset, slicingProblem } from '../../../shared/edit/tilesets/sheets'
import { withFields } from '../../../shared/edit/tilesets/withFields'
import type { ArtShape, ImageRef } from '../../../shared/level/tileset'
import { useEditor } from '../../editor/useEditor'
import { Button } from '../../widgets/Button'
import { Checkbox } from '../../widgets/Checkbox'
import { Dialog } from '../../widgets/Dialog'
import type { DialogProps } from '../../widgets/dialogs'
import { Field } from '../../widgets/Field'
import { reportError } from '../../widgets/reportError'
import { Segmented } from '../../widgets/Segmented'
import { Select } from '../../widgets/Select'
import { TextField } from '../../widgets/TextField'
import { describeBoard } from '../describeBoard'
import { commitNewTileset } from '../editTileset'
import { ART_SHAPES } from './ArtFields'
import { SheetPreview } from './SheetPreview'
import { SlicingFields } from './SlicingFields'
import styles from './tileset.module.css'

interface AddSheetProps extends DialogProps {
  readonly path: string
  readonly bitmap: Bitmap
}

export function AddSheetDialog({ path, bitmap, close }: AddSheetProps): ReactNode {
  const editor = useEditor()
  const [level] = useState(() => editor.level)
  const cell = { width: level.tileWidth, height: level.tileHeight }
  const [name, setName] = useState(basename(path, extname(path)))
  const [slicing, setSlicing] = useState(() => guessSlicing(bitmap, basename(path), cell))
  const [colorKey, setColorKey] = useState<string>()
  const [picking, setPicking] = useState(false)
  const [chosenArt, setArt] = useState<ArtShape>()
  const [fitsCells, setFitsCells] = useState<boolean>()
  const [chosenFit, setFit] = useState<Fit>()

  const { tileWidth, tileHeight } = slicing
  const image = useMemo(
    () => withFields<ImageRef>({ path, width: bitmap.width, height: bitmap.height }, { colorKey }),
    [path, bitmap, colorKey],
  )
  const problem = slicingProblem(image, slicing)
  const { art, artBoard } = useMemo(() => {
    const usual = artShapeFor(level.layout)
    if (problem) return { art: chosenArt ?? usual, artBoard: null }
    const [sheet, images] = [createSheetTileset('', image, slicing), new Map([[path, bitmap]])]
    const shape = chosenArt ?? (usual === 'square' || showsSquares(sheet, images) ? 'square' : usual)
    return { art: shape, artBoard: boardForArt(level, { ...sheet, art: shape }, images) }
  }, [problem, level, image, slicing, chosenArt, path, bitmap])
  const takesArtBoard = artBoard !== null && (fitsCells ?? isFirstOwnArt(level, { art }))
  const differs =
    art === 'square' &&
    level.layout.kind === 'orthogonal' &&
    (tileWidth !== cell.width || tileHeight !== cell.height)
  const fit = chosenFit ?? usualFit(level, { width: tileWidth, height: tileHeight })
  const fits: { value: Fit; label: string }[] = [
    { value: 'tiles', label: 'Scale tiles to the cells' },
    ...(canResizeCells(level)
      ? [{ value: 'cells' as const, label: `Make cells ${tileWidth} × ${tileHeight} px` }]
      : []),
    { value: 'neither', label: 'Keep both sizes' },
  ]

  function add(): void {
    if (problem) return
    try {
      const tileset = withFields(
        withArtShape(createSheetTileset(name, image, slicing), art, new Map([[path, bitmap]])),
        {
          fitToCell: differs && fit === 'tiles' ? 'stretch' : undefined,
        },
      )
      commitNewTileset(editor, tileset, {
        ...(takesArtBoard ? setBoard(editor.level, artBoard) : editor.level),
        ...(differs && fit === 'cells' && { tileWidth, tileHeight }),
      })
      close()
    } catch (error) {
      reportError(error)
    }
  }

  function pick(color: string): void {
    setColorKey(color)
    setPicking(false)
  }

  const footer = (
    <>
      <p className={styles.problem} role="alert">
        {problem && `This can’t be added: ${problem}.`}
      </p>
      <Button onClick={() => close()}>Cancel</Button>
      <Button type="submit" variant="primary" disabled={problem !== null}>
        Add tileset
      </Button>
    </>
  )
  return (
    <Dialog
      help="tilesets#adding-your-art"
      title="Add a tile sheet"
      width={900}
      footer={footer}
      onSubmit={add}
    >
      <div className={styles.workspace} style={{ height: 440 }}>
        <SheetPreview image={image} bitmap={bitmap} slicing={slicing} onPick={picking ? pick : undefined} />
        <div className={styles.side}>
          <Field label="Name">
            <TextField label="Name" value={name} onCommit={setName} />
          </Field>
          <SlicingFields
            live
            slicing={slicing}
            onSlicing={(changes) => setSlicing({ ...slicing, ...changes })}
            colorKey={colorKey}
            onColorKey={setColorKey}
            picking={picking}
            onPicking={setPicking}
          />
          <Field label="Drawn as">
            <Segmented label="Art shape" value={art} options={ART_SHAPES} onChange={setArt} />
          </Field>
          {artBoard && (
            <Field
              label="Fit"
              hint={`The art shows ${describeBoard(artBoard)}. This level has ${describeBoard(level)}.`}
            >
              <Checkbox label="Fit the cells to this art" checked={takesArtBoard} onChange={setFitsCells} />
            </Field>
          )}
          {differs && (
            <Field label="Fit" hint={`This level’s cells are ${cell.width} × ${cell.height} px.`}>
              <Select label="Fit" value={fit} options={fits} onChange={setFit} />
            </Field>
          )}
        </div>
      </div>
    </Dialog>
  )
}
