import { Film, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { PLAIN_TILE, updateTiles, withProbability, withRole } from '../../../shared/edit/tilesets/updateTiles'
import { withFields } from '../../../shared/edit/tilesets/withFields'
import { tileIndexOf } from '../../../shared/level/sheetIds'
import type { Tile } from '../../../shared/level/tileset'
import { useEditor } from '../../editor/useEditor'
import { Button } from '../../widgets/Button'
import { Field } from '../../widgets/Field'
import { IconButton } from '../../widgets/IconButton'
import { NumberField } from '../../widgets/NumberField'
import { Section } from '../../widgets/Section'
import { TextField } from '../../widgets/TextField'
import { editTileset } from '../editTileset'
import { askToRemoveTiles, counted } from '../removeActions'
import { AnimationEditor, setFrames } from './AnimationEditor'
import { RolePicker } from './RolePicker'
import { SelectableTiles, type TabProps } from './SelectableTiles'
import { SideField } from './SideField'
import { PieceField, WallHeightField } from './StandingFields'
import { TileProperties } from './TileProperties'
import styles from './tileset.module.css'

/** A larger selection is not meant as one animation. */
const MOST_FRAMES_AT_ONCE = 64

export function TilesTab(props: TabProps): ReactNode {
  const editor = useEditor()
  const { tileset, selected, onSelect } = props
  const [wantsFrames, setWantsFrames] = useState(false)
  const tiles = selected.map((id) => tileset.tiles[id] ?? PLAIN_TILE)
  const [first] = selected
  const only = selected.length === 1 ? first : undefined
  const addingFrames = wantsFrames && only !== undefined

  /** What every selected tile has, or `undefined` if they differ. */
  function shared<T>(read: (tile: Tile) => T): T | undefined {
    return tiles[0] && tiles.every((tile) => read(tile) === read(tiles[0]!)) ? read(tiles[0]) : undefined
  }

  const probability = shared((tile) => tile.probability ?? 1)
  const title =
    only === undefined ? `${counted(selected.length, 'tile')} selected` : `Tile ${tileIndexOf(tileset, only)}`
  const remove = !tileset.sheet && first !== undefined && (
    <IconButton
      small
      label="Remove from the collection"
      icon={Trash2}
      onClick={() => void askToRemoveTiles(editor, tileset, selected)}
    />
  )
  return (
    <>
      <SelectableTiles
        {...props}
        onPickTile={
          addingFrames
            ? (id) => setFrames(editor, tileset, only, [id], tileset.tiles[only]?.animation)
            : undefined
        }
      />
      <div className={styles.side}>
        <Section title={first === undefined ? 'Role' : title} actions={remove}>
          <RolePicker
            role={shared((tile) => tile.role)}
            disabled={first === undefined}
            onChange={(role) =>
              editTileset(editor, 'Set role', tileset, (before) => withRole(before, selected, role))
            }
          />
          {first === undefined ? (
            <p className={styles.help}>
              Select tiles on the left, then give them a role. Roles decide shadows, height and play; a tile
              without one is floor.
            </p>
          ) : (
            <>
              {tileset.art === 'square' && (
                <>
                  <WallHeightField tileset={tileset} tileIds={selected} />
                  <PieceField tileset={tileset} tileIds={selected} />
                </>
              )}
              <SideField tileset={tileset} tileIds={selected} />
              <Field label="Probability" hint="Its weight in random and terrain painting.">
                <NumberField
                  label="Probability"
                  min={0}
                  step={0.1}
                  value={probability ?? tiles[0]!.probability ?? 1}
                  suffix={probability === undefined && 'varies'}
                  onCommit={(value) =>
                    editTileset(editor, 'Set probability', tileset, (before) =>
                      withProbability(before, selected, value),
                    )
                  }
                />
              </Field>
              <Field label="Class">
                <TextField
                  label="Tile class"
                  value={shared((tile) => tile.className) ?? ''}
                  placeholder={tiles.some((tile) => tile.className) ? 'Varies' : 'None'}
                  onCommit={(name) =>
                    editTileset(editor, 'Set tile class', tileset, (before) =>
                      updateTiles(before, selected, (tile) =>
                        withFields(tile, { className: name || undefined }),
                      ),
                    )
                  }
                />
              </Field>
            </>
          )}
        </Section>
        {first !== undefined && (
          <Section title="Properties">
            <TileProperties
              tileset={tileset}
              tileIds={selected}
              className={shared((tile) => tile.className)}
            />
          </Section>
        )}
        {first !== undefined && selected.length <= MOST_FRAMES_AT_ONCE && (
          <Section title="Animation">
            {only === undefined ? (
              <Button
                icon={Film}
                onClick={() => {
                  setFrames(editor, tileset, first, selected)
                  onSelect([first])
                }}
              >
                Make these the frames of tile {tileIndexOf(tileset, first)}
              </Button>
            ) : (
              <AnimationEditor
                tileset={tileset}
                tileId={only}
                adding={addingFrames}
                onAdding={setWantsFrames}
              />
            )}
          </Section>
        )}
      </div>
    </>
  )
}
