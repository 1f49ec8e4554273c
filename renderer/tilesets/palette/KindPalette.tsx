import { Toolbar } from 'radix-ui'
import { useMemo, type ReactNode } from 'react'
import { objectKinds } from '../../../shared/edit/objects/objectKinds'
import { materialOf } from '../../../shared/level/builtInTiles'
import { tileIdOf } from '../../../shared/level/cell'
import { ROLE_TABLE } from '../../../shared/level/role'
import { tilesetOf } from '../../../shared/level/tileRoles'
import { CommandButton } from '../../editor/commands/CommandButton'
import { useEditor, useLevel } from '../../editor/useEditor'
import { cssColor } from '../../objects/overlay/pens'
import { chooseKind, useChosenKind } from '../../objects/types/chooseKind'
import { Swatches } from '../../tiles/Swatches'
import { TileThumb } from '../../tiles/TileThumb'
import { Tooltip } from '../../widgets/Tooltip'
import tiles from '../../tiles/tiles.module.css'
import styles from './kinds.module.css'

/** The level's object types and classes, to place. Those that are built in have their swatches among the materials. */
export function KindPalette(): ReactNode {
  const editor = useEditor()
  const layers = useLevel((level) => level.layers)
  const objectTypes = useLevel((level) => level.objectTypes)
  const tilesets = useLevel((level) => level.tilesets)
  const chosen = useChosenKind()
  const kinds = useMemo(
    () => objectKinds({ layers, objectTypes }).filter(({ name, look }) => materialOf(look)?.name !== name),
    [layers, objectTypes],
  )
  if (kinds.length === 0) return null
  return (
    <div className={styles.kinds}>
      <Swatches className={styles.list} aria-label="Object types">
        {kinds.map(({ name, type, look }) => {
          const tileset = tilesetOf({ tilesets }, look)
          const role = type && type.role !== 'none' ? ROLE_TABLE[type.role].title : 'No role'
          return (
            <Tooltip key={name} label={`Place ${name} · ${role}`} side="top">
              <Toolbar.Button
                className={tiles.swatch}
                aria-label={`Place ${name}`}
                aria-pressed={name === chosen}
                onClick={() => chooseKind(editor, name)}
              >
                {tileset ? (
                  <TileThumb tileset={tileset} tileId={tileIdOf(look)} size={24} />
                ) : (
                  <i className={styles.plain} style={{ color: type && cssColor(type.color) }} />
                )}
                <span className={styles.name}>{name}</span>
              </Toolbar.Button>
            </Tooltip>
          )
        })}
      </Swatches>
      <CommandButton small id="objects.types" />
    </div>
  )
}
