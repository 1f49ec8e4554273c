import { Toolbar } from 'radix-ui'
import type { ReactNode } from 'react'
import { makeCell } from '../../../shared/level/cell'
import { ROLE_TABLE } from '../../../shared/level/role'
import type { Tileset } from '../../../shared/level/tileset'
import { valuesOf } from '../../../shared/level/values'
import { useEditor } from '../../editor/useEditor'
import { useChoice } from '../../painting/brush'
import { collectTile, takeStamp } from './palette'
import list from '../../widgets/rowList.module.css'
import styles from './values.module.css'

export function ValuePalette({ tileset }: { readonly tileset: Tileset }): ReactNode {
  const editor = useEditor()
  const { cells } = useChoice()
  return (
    <Toolbar.Root className={styles.palette} orientation="vertical" aria-label="Values">
      {valuesOf(tileset).map(({ id, name, color, role }) => {
        const cell = makeCell(tileset.slot, id)
        return (
          <Toolbar.Button
            key={id}
            className={styles.value}
            aria-label={name || `Value ${id}`}
            aria-pressed={cells.has(cell)}
            onClick={({ ctrlKey, metaKey }) =>
              ctrlKey || metaKey ? collectTile(editor, cell) : takeStamp(editor, [[cell]])
            }
          >
            <span className={styles.color} style={{ background: color }} />
            <span className={list.name}>{name || `Value ${id}`}</span>
            <span className={list.note}>{role === 'none' ? 'No role' : ROLE_TABLE[role].title}</span>
          </Toolbar.Button>
        )
      })}
    </Toolbar.Root>
  )
}
