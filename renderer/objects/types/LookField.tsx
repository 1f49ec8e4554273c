import { X } from 'lucide-react'
import { Toolbar } from 'radix-ui'
import { useState, type ReactNode } from 'react'
import { BUILT_IN_SLOT, BUILT_IN_TILESET, materialOf, MATERIALS } from '../../../shared/level/builtInTiles'
import { makeCell, slotOf, tileIdOf, type Cell } from '../../../shared/level/cell'
import type { ObjectType } from '../../../shared/level/levelObject'
import { useLevel } from '../../editor/useEditor'
import { Swatch } from '../../tiles/Swatch'
import { TileCanvas } from '../../tiles/TileCanvas'
import { IconButton } from '../../widgets/IconButton'
import { Popover } from '../../widgets/Popover'
import { Select } from '../../widgets/Select'
import { TypeMark } from './TypeMark'
import fields from '../../widgets/fields.module.css'
import styles from './types.module.css'

interface LookFieldProps {
  readonly type: ObjectType
  readonly onChange: (cell: Cell) => void
}

const LARGEST_TILE = 40

export function LookField({ type, onChange }: LookFieldProps): ReactNode {
  const own = useLevel((level) => level.tilesets).filter(({ slot }) => slot !== BUILT_IN_SLOT)
  const [open, setOpen] = useState(false)
  const [slot, setSlot] = useState(slotOf(type.cell) || (own[0]?.slot ?? BUILT_IN_SLOT))
  const [tileWidth, setTileWidth] = useState<number | null>(null)
  const tileset = own.find((each) => each.slot === slot)
  const chosenId = slotOf(type.cell) === slot ? tileIdOf(type.cell) : -1
  const title = materialOf(type.cell)?.name ?? own.find((each) => each.slot === slotOf(type.cell))?.name

  function choose(tileId: number | null): void {
    if (tileId === null) return
    setOpen(false)
    onChange(makeCell(slot, tileId))
  }

  return (
    <>
      <Popover
        label="Choose a look"
        width={320}
        open={open}
        onOpenChange={setOpen}
        trigger={
          <button type="button" className={fields.box} aria-label="Look">
            <TypeMark type={type} />
            <span className={fields.selectValue}>{title ?? 'Plain shape'}</span>
          </button>
        }
      >
        <div className={styles.looks}>
          {own.length > 0 && (
            <div>
              <Select
                label="Tileset"
                width={296}
                value={slot}
                options={[...own, BUILT_IN_TILESET].map((each) => ({ value: each.slot, label: each.name }))}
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
      {type.cell !== 0 && <IconButton label="Remove the look" icon={X} onClick={() => onChange(0)} />}
    </>
  )
}
