import { Eye, EyeOff } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { describeObject } from '../../shared/edit/objects/findObjects'
import { tileIdOf } from '../../shared/level/cell'
import type { PlacedLayer } from '../../shared/level/layerTree'
import type { LevelObject } from '../../shared/level/levelObject'
import { tilesetOf } from '../../shared/level/tileRoles'
import { useEditor, useLevel } from '../editor/useEditor'
import { renameObjects, setObjectsVisible } from '../objects/objectActions'
import { OBJECT_SHAPES } from '../objects/tools/objectShapes'
import { TileThumb } from '../tiles/TileThumb'
import { classNames } from '../widgets/classNames'
import { IconButton } from '../widgets/IconButton'
import { RowName } from './RowName'
import styles from './Layers.module.css'

interface ObjectRowProps extends ComponentProps<'div'> {
  readonly object: LevelObject
  readonly placed: PlacedLayer
  readonly renaming: boolean
}

function ObjectMark({ object }: { readonly object: LevelObject }): ReactNode {
  const cell = object.shape === 'tile' ? object.cell : 0
  const tileset = useLevel((level) => tilesetOf(level, cell))
  const Icon = OBJECT_SHAPES[object.shape].icon
  return (
    <span className={classNames(styles.icon, styles.objectMark)}>
      {tileset ? <TileThumb tileset={tileset} tileId={tileIdOf(cell)} size={20} /> : <Icon size={14} />}
    </span>
  )
}

export function ObjectRow({ object, placed, renaming, ...row }: ObjectRowProps): ReactNode {
  const editor = useEditor()
  const { id, name, className, shape, visible } = object
  return (
    <div {...row} aria-label={`${describeObject(object)}${visible ? '' : ', hidden'}`}>
      <ObjectMark object={object} />
      <RowName
        renaming={renaming}
        label="New name of the object"
        name={name}
        fallback={className || OBJECT_SHAPES[shape].label}
        visible={visible && placed.visible}
        onRename={(to) => renameObjects(editor, [id], to)}
      />
      {name && className && !renaming && (
        <span className={classNames(styles.note, styles.type)}>{className}</span>
      )}
      <span className={styles.note}>#{id}</span>
      <IconButton
        small
        tabIndex={-1}
        className={classNames(visible && styles.quiet)}
        label={visible ? 'Hide object' : 'Show object'}
        icon={visible ? Eye : EyeOff}
        onClick={() => setObjectsVisible(editor, [id], !visible)}
      />
    </div>
  )
}
