import { Circle, FlipVertical2, MousePointer2, Pentagon, Scan, Square, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import {
  COLLISION_PRESETS,
  mirroredShape,
  shapesAroundArt,
  tileArtSize,
  withCollision,
} from '../../../shared/edit/tilesets/collision'
import { withRole } from '../../../shared/edit/tilesets/updateTiles'
import type { Rect } from '../../../shared/level/geometry'
import type { LevelObject } from '../../../shared/level/levelObject'
import { hasPoints } from '../../../shared/level/objectOutline'
import { tileIndexOf } from '../../../shared/level/sheetIds'
import type { Tileset } from '../../../shared/level/tileset'
import { imagesState } from '../../editor/images'
import { useEditor } from '../../editor/useEditor'
import { Button } from '../../widgets/Button'
import { Empty } from '../../widgets/Empty'
import { IconButton } from '../../widgets/IconButton'
import { NumberField } from '../../widgets/NumberField'
import { Section } from '../../widgets/Section'
import { Segmented } from '../../widgets/Segmented'
import { Select } from '../../widgets/Select'
import { Tooltip } from '../../widgets/Tooltip'
import { SelectableTiles, type TabProps } from '../editing/SelectableTiles'
import { editTileset } from '../editTileset'
import { ShapeCanvas, type ShapeTool } from './ShapeCanvas'
import { SHAPE_COLOR, shapePath } from './shapePath'
import frame from '../editing/tileset.module.css'
import styles from './collision.module.css'

const TOOLS = [
  { value: 'select', label: 'Select a shape', icon: MousePointer2 },
  { value: 'rectangle', label: 'Draw a rectangle', icon: Square },
  { value: 'ellipse', label: 'Draw an ellipse', icon: Circle },
  { value: 'polygon', label: 'Draw a polygon', icon: Pentagon },
] as const

const HINTS: Readonly<Record<ShapeTool, string>> = {
  select: 'Drag a shape or its corners. A dot on an edge adds a corner, and a right-click removes one.',
  rectangle: 'Drag on the tile. Ctrl snaps to pixels.',
  ellipse: 'Drag on the tile. Ctrl snaps to pixels.',
  polygon: 'Click each corner, then the first one again.',
}

const STEPS = [
  ...[2, 4, 8, 16].map((value) => ({ value, label: `1/${value} tile` })),
  { value: 0, label: 'Pixel' },
]
const MEASURES = { x: 'X', y: 'Y', width: 'W', height: 'H' } as const
const ICON_SIZE = { width: 20, height: 20 }

function drawShapes(context: CanvasRenderingContext2D, tileset: Tileset, tileId: number, box: Rect): void {
  const shapes = tileset.tiles[tileId]?.collision
  if (!shapes) return
  const { width, height } = tileArtSize(tileset, tileId)
  const scale = Math.min(box.width / width, box.height / height)
  context.save()
  context.translate(box.x + (box.width - width * scale) / 2, box.y + (box.height - height * scale) / 2)
  context.scale(scale, scale)
  Object.assign(context, { fillStyle: `${SHAPE_COLOR}55`, strokeStyle: SHAPE_COLOR, lineWidth: 1.5 / scale })
  for (const shape of shapes) {
    const path = new Path2D(shapePath(shape))
    context.fill(path)
    context.stroke(path)
  }
  context.restore()
}

function ShapeEditor({ tileset, selected }: Pick<TabProps, 'tileset' | 'selected'>): ReactNode {
  const editor = useEditor()
  const [tool, setTool] = useState<ShapeTool>('select')
  const [divisions, setDivisions] = useState(8)
  const [chosenId, choose] = useState<number | null>(1)
  const tileId = selected[0]!
  const shapes = tileset.tiles[tileId]?.collision ?? []
  const chosen = shapes.find(({ id }) => id === chosenId)
  const withoutRole = selected.filter((id) => tileset.tiles[id]?.collision && !tileset.tiles[id].role)

  const change = (label: string, edit: Parameters<typeof withCollision>[2]): void =>
    editTileset(editor, label, tileset, (before) => withCollision(before, selected, edit))
  const remove = (shape: LevelObject): void =>
    change('Delete collision shape', () => shapes.filter((other) => other !== shape))

  function put(shape: LevelObject): void {
    const index = shapes.findIndex(({ id }) => id === shape.id)
    change('Edit collision shape', () => (index < 0 ? [...shapes, shape] : shapes.with(index, shape)))
    choose(shape.id)
    setTool('select')
  }

  return (
    <>
      <Section
        title={selected.length > 1 ? `${selected.length} tiles` : `Tile ${tileIndexOf(tileset, tileId)}`}
      >
        <div className={frame.row}>
          <Segmented label="Shape tool" iconsOnly value={tool} options={TOOLS} onChange={setTool} />
          <Select label="Snapping step" value={divisions} options={STEPS} onChange={setDivisions} />
          <IconButton
            label="Mirror the shapes"
            icon={FlipVertical2}
            disabled={shapes.length === 0}
            onClick={() =>
              change('Mirror collision shapes', (own, id) =>
                own.map((shape) => mirroredShape(shape, tileArtSize(tileset, id))),
              )
            }
          />
          <IconButton
            label={chosen ? 'Delete the shape' : 'Delete all shapes'}
            icon={Trash2}
            disabled={!selected.some((id) => tileset.tiles[id]?.collision)}
            onClick={() => (chosen ? remove(chosen) : change('Delete collision shapes', () => []))}
          />
        </div>
        <ShapeCanvas
          key={`${tileId} ${tool}`}
          {...{ tileset, tileId, tool, divisions, chosen }}
          onChoose={choose}
          onPut={put}
          onRemove={remove}
        />
        {chosen && (
          <div className={frame.row}>
            {(['x', 'y', 'width', 'height'] as const)
              .slice(0, hasPoints(chosen) ? 2 : 4)
              .map((measure, i) => (
                <NumberField
                  key={measure}
                  label={`Shape ${measure}`}
                  prefix={MEASURES[measure]}
                  min={i < 2 ? undefined : 1}
                  value={chosen[measure]}
                  onCommit={(value) => put({ ...chosen, [measure]: value })}
                />
              ))}
          </div>
        )}
        <p className={frame.help}>
          {tool === 'select' && shapes.length === 0 ? 'Without shapes, the whole tile counts.' : HINTS[tool]}
          {selected.length > 1 && ' What you draw goes to every selected tile.'}
        </p>
        {withoutRole.length > 0 && (
          <div className={frame.row}>
            <p className={frame.help}>A shape is solid where its tile or its layer is a wall.</p>
            <Button
              onClick={() =>
                editTileset(editor, 'Set role', tileset, (before) => withRole(before, withoutRole, 'wall'))
              }
            >
              Make it a wall
            </Button>
          </div>
        )}
      </Section>
      <Section title="Presets">
        <div className={styles.presets} style={{ color: SHAPE_COLOR }}>
          {COLLISION_PRESETS.map((preset) => (
            <Tooltip key={preset.name} label={preset.name}>
              <button
                type="button"
                className={styles.preset}
                aria-label={preset.name}
                onClick={() => {
                  change('Set collision shape', (_, id) => [preset.shapeFor(tileArtSize(tileset, id))])
                  choose(1)
                }}
              >
                <svg viewBox="0 0 20 20">
                  <path d={shapePath(preset.shapeFor(ICON_SIZE))} />
                </svg>
              </button>
            </Tooltip>
          ))}
          <IconButton
            label="Fit to the art"
            icon={Scan}
            onClick={() =>
              change('Fit collision shape', (_, id) =>
                shapesAroundArt(tileset, editor.get(imagesState).images, id),
              )
            }
          />
        </div>
      </Section>
    </>
  )
}

/** Which part of each tile is solid. */
export function CollisionTab(props: TabProps): ReactNode {
  const { tileset, selected } = props
  return (
    <>
      <SelectableTiles
        {...props}
        decorate={(context, tileId, box) => drawShapes(context, tileset, tileId, box)}
      />
      <div className={frame.side}>
        {selected.length > 0 ? (
          <ShapeEditor tileset={tileset} selected={selected} />
        ) : (
          <Empty title="No tile selected">
            Select tiles on the left, then draw the part of them that is solid, such as a half or a slope.
          </Empty>
        )}
      </div>
    </>
  )
}
