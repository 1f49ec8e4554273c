import { X } from 'lucide-react'
import { Toolbar } from 'radix-ui'
import { useState, type ReactNode } from 'react'
import { BUILT_IN_SLOT, BUILT_IN_TILESET, materialOf, MATERIALS } from '../../shared/level/builtInTiles'
import { makeCell, slotOf, tileIdOf, type Cell } from '../../shared/level/cell'
import { tileIndexOf } from '../../shared/level/sheetIds'
import type { Tileset } from '../../shared/level/tileset'
import { useLevel } from '../editor/useEditor'
import { IconButton } from '../widgets/IconButton'
import { Popover } from '../widgets/Popover'
import { Select } from '../widgets/Select'
import { Swatch } from './Swatch'
import { TileCanvas } from './TileCanvas'
import { TileThumb } from './TileThumb'
import fields from '../widgets/fields.module.css'
import styles from './TileField.module.css'

interface TileFieldProps {
  /** What the tile is for, such as "Look". */
  readonly label: string
  /** 0 for none. */
  readonly cell: Cell
  /** Shown in place of a tile's name when there is none. */
  readonly placeholder: string
  /** Stands in for the tile's picture. */
  readonly mark?: ReactNode
  /** Offers this tileset's tiles alone, and not those of the whole level. */
  readonly from?: Tileset
  readonly onChange: (cell: Cell) => void
}

const LARGEST_TILE = 40

export function TileField({ label, cell, placeholder, mark, from, onChange }: TileFieldProps): ReactNode {
  const tilesets = useLevel((level) => level.tilesets)
  const own = from ? [from] : tilesets.filter(({ slot }) => slot !== BUILT_IN_SLOT)
  const offered = from ? own : [...own, BUILT_IN_TILESET]
  const [open, setOpen] = useState(false)
  const [slot, setSlot] = useState(slotOf(cell) || (own[0]?.slot ?? BUILT_IN_SLOT))
  const [tileWidth, setTileWidth] = useState<number | null>(null)
  const tileset = own.find((each) => each.slot === slot)
  const chosenId = slotOf(cell) === slot ? tileIdOf(cell) : -1
  const owner = offered.find((each) => each.slot === slotOf(cell))
  const title =
    from && owner ? `Tile ${tileIndexOf(owner, tileIdOf(cell))}` : (materialOf(cell)?.name ?? owner?.name)

  function choose(tileId: number | null): void {
    if (tileId === null) return
    setOpen(false)
    onChange(makeCell(slot, tileId))
  }

  return (
    <>
      <Popover
        label={`Choose a ${label.toLowerCase()}`}
        width={320}
        open={open}
        onOpenChange={setOpen}
        trigger={
          <button type="button" className={fields.box} aria-label={label}>
            {mark ?? (owner && <TileThumb tileset={owner} tileId={tileIdOf(cell)} size={18} />)}
            <span className={fields.selectValue}>{title ?? placeholder}</span>
          </button>
        }
      >
        <div className={styles.choices}>
          {offered.length > 1 && (
            <div>
              <Select
                label="Tileset"
                width={296}
                value={slot}
                options={offered.map((each) => ({ value: each.slot, label: each.name }))}
                onChange={setSlot}
              />
            </div>
          )}
          {tileset ? (
            <div className={styles.sheet}>
              <TileCanvas
                label="Tiles"
                hint="Click a tile"
                tileset={tileset}
                largestTile={LARGEST_TILE}
                tileWidth={tileWidth}
                onTileWidth={setTileWidth}
                selected={new Set([chosenId])}
                pressOnArrows={false}
                decorate={() => {}}
                onPress={({ tileId }) => choose(tileId)}
              />
            </div>
          ) : (
            <Toolbar.Root className={styles.materials} aria-label="Built-in tiles">
              {Object.values(MATERIALS).map(({ name, tileId }) => (
                <Swatch
                  key={name}
                  name={name}
                  tileset={BUILT_IN_TILESET}
                  tileId={tileId}
                  chosen={tileId === chosenId}
                  onClick={() => choose(tileId)}
                />
              ))}
            </Toolbar.Root>
          )}
        </div>
      </Popover>
      {cell !== 0 && (
        <IconButton label={`Remove the ${label.toLowerCase()}`} icon={X} onClick={() => onChange(0)} />
      )}
    </>
  )
}
