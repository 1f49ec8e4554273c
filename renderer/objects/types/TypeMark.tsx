import type { ReactNode } from 'react'
import { tileIdOf } from '../../../shared/level/cell'
import type { ObjectType } from '../../../shared/level/levelObject'
import { tilesetOf } from '../../../shared/level/tileRoles'
import { useLevel } from '../../editor/useEditor'
import { TileThumb } from '../../tiles/TileThumb'
import { cssColor } from '../overlay/pens'
import styles from './types.module.css'

/** A type's tile, or else its colour. */
export function TypeMark({ type }: { readonly type: ObjectType }): ReactNode {
  const tileset = useLevel((level) => tilesetOf(level, type.cell))
  if (tileset) return <TileThumb tileset={tileset} tileId={tileIdOf(type.cell)} size={20} />
  return <i className={styles.dot} style={{ background: cssColor(type.color) }} />
}
