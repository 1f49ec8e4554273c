import type { ItemInstance } from '@headless-tree/core'
import { ChevronDown, ChevronRight, Eye, EyeOff, Lock, LockOpen, Sparkles, TriangleAlert } from 'lucide-react'
import { createElement, memo, type ComponentProps, type CSSProperties, type ReactNode } from 'react'
import { holdsWalls } from '../../shared/edit/layers/holdsWalls'
import { describeObject } from '../../shared/edit/objects/findObjects'
import { tileIdOf } from '../../shared/level/cell'
import type { Layer, ObjectLayer } from '../../shared/level/layer'
import type { PlacedLayer } from '../../shared/level/layerTree'
import type { LevelObject } from '../../shared/level/levelObject'
import { formatCount } from '../../shared/level/limits'
import { tilesetOf } from '../../shared/level/tileRoles'
import { useEditor, useEditorState, useLevel } from '../editor/useEditor'
import { renameObjects, setObjectsVisible } from '../objects/objectActions'
import { OBJECT_SHAPES } from '../objects/tools/objectShapes'
import { TileThumb } from '../tiles/TileThumb'
import { classNames } from '../widgets/classNames'
import { IconButton } from '../widgets/IconButton'
import { TextField } from '../widgets/TextField'
import { Tooltip } from '../widgets/Tooltip'
import { chooseTarget, setLayer, toggleLocked, toggleVisible } from './layerActions'
import { iconOfLayer, LAYER_KINDS } from './layerKinds'
import { layerListState, setUnfolded } from './layerList'
import type { Row } from './layerRows'
import styles from './Layers.module.css'

interface RowNameProps {
  readonly renaming: boolean
  /** The field's accessible name. */
  readonly label: string
  readonly name: string
  /** Shown for an empty name. */
  readonly fallback: string
  readonly visible: boolean
  readonly onRename: (name: string) => void
}

function RowName({ renaming, label, name, fallback, visible, onRename }: RowNameProps): ReactNode {
  const editor = useEditor()
  if (!renaming)
    return <span className={classNames(styles.name, !visible && styles.hidden)}>{name || fallback}</span>
  return (
    <TextField
      // oxlint-disable-next-line jsx-a11y/no-autofocus -- The field appears because renaming was asked for.
      autoFocus
      className={styles.rename}
      label={label}
      value={name}
      onFocus={(event) => event.target.select()}
      onCommit={onRename}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Enter' || key === 'Escape') currentTarget.closest<HTMLElement>('[role=tree]')?.focus()
      }}
      onBlur={() => editor.set(layerListState, { renaming: null })}
    />
  )
}

interface LayerRowProps extends ComponentProps<'div'> {
  readonly placed: PlacedLayer
  readonly unfolded: boolean | undefined
  readonly renaming: boolean
}

function Badge({ layer, hidesWalls }: { readonly layer: Layer; readonly hidesWalls: boolean }): ReactNode {
  if (!hidesWalls)
    return (
      layer.role && <span className={styles.badge}>{layer.role === 'none' ? 'no role' : layer.role}</span>
    )
  return (
    <Tooltip label="Hidden, but its walls still block and cast shadows. The role None turns them off.">
      <span className={classNames(styles.badge, styles.hiddenWalls)}>
        <TriangleAlert size={11} />
        walls
      </span>
    </Tooltip>
  )
}

function ObjectCount({
  layer,
  unfolded,
}: {
  readonly layer: ObjectLayer
  readonly unfolded: boolean
}): ReactNode {
  const editor = useEditor()
  const Chevron = unfolded ? ChevronDown : ChevronRight
  const count = formatCount(layer.objects.length)
  function toggle(): void {
    setUnfolded(editor, layer, !unfolded)
    if (!unfolded) chooseTarget(editor, layer.id)
  }
  return (
    <Tooltip label={unfolded ? 'Fold the list of objects' : 'List the objects'}>
      <button
        type="button"
        tabIndex={-1}
        data-folds
        className={styles.count}
        aria-label={`Objects: ${count}`}
        onClick={toggle}
      >
        {count}
        <Chevron size={14} />
      </button>
    </Tooltip>
  )
}

function LayerRow({ placed, unfolded, renaming, ...row }: LayerRowProps): ReactNode {
  const editor = useEditor()
  const { layer } = placed
  const level = useLevel((whole) => whole)
  const hidesWalls = !placed.visible && holdsWalls(level, placed)
  const { title } = LAYER_KINDS[layer.type]
  const states = [
    `${layer.name} ${layer.type === 'tiles' ? 'layer' : title}`,
    !placed.visible && 'hidden',
    placed.locked && 'locked',
    hidesWalls && 'holds walls',
  ]
  return (
    <div {...row} aria-label={states.filter(Boolean).join(', ')} draggable={!renaming}>
      {layer.type === 'group' ? (
        <IconButton
          small
          tabIndex={-1}
          data-folds
          className={styles.fold}
          label={unfolded ? 'Fold group' : 'Unfold group'}
          icon={unfolded ? ChevronDown : ChevronRight}
          onClick={() => setUnfolded(editor, layer, !unfolded)}
        />
      ) : (
        createElement(iconOfLayer(layer), { size: 14, className: styles.icon })
      )}
      <RowName
        renaming={renaming}
        label="Layer name"
        name={layer.name}
        fallback="Unnamed"
        visible={placed.visible}
        onRename={(name) => name.trim() && setLayer(editor, layer.id, 'Rename layer', { name })}
      />
      {layer.type === 'objects' && unfolded !== undefined && (
        <ObjectCount layer={layer} unfolded={unfolded} />
      )}
      <Badge layer={layer} hidesWalls={hidesWalls} />
      <IconButton
        small
        tabIndex={-1}
        className={classNames(!layer.locked && styles.quiet)}
        label={layer.locked ? 'Unlock layer' : 'Lock layer'}
        icon={layer.locked ? Lock : LockOpen}
        onClick={() => toggleLocked(editor, layer)}
      />
      <IconButton
        small
        tabIndex={-1}
        label={layer.visible ? 'Hide layer' : 'Show layer'}
        icon={layer.visible ? Eye : EyeOff}
        onClick={() => toggleVisible(editor, layer)}
      />
    </div>
  )
}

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

function ObjectRow({ object, placed, renaming, ...row }: ObjectRowProps): ReactNode {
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

interface TreeRowProps {
  readonly item: ItemInstance<Row>
  readonly row: Row
  readonly top: number
  readonly selected: boolean
  readonly hasCursor: boolean
  readonly takesDrop: boolean
}

/** Memoised, so that scrolling renders only the rows that come into sight. */
export const TreeRow = memo(function TreeRow({
  item,
  row,
  top,
  selected,
  hasCursor,
  takesDrop,
}: TreeRowProps): ReactNode {
  const { id, placed, object, unfolded } = row
  const renaming = useEditorState(layerListState, (list) => list.renaming === id)
  const { index, level } = item.getItemMeta()
  const shared = {
    ...item.getProps(),
    // The list takes the focus and the clicks, and only layers are dragged.
    tabIndex: undefined,
    onClick: undefined,
    draggable: false,
    id,
    className: styles.row,
    style: { top, '--depth': level } as CSSProperties,
    'data-row': index,
    'data-cursor': hasCursor || undefined,
    'data-drop': takesDrop || undefined,
    'aria-selected': selected,
  }
  if (placed && object) return <ObjectRow {...shared} object={object} placed={placed} renaming={renaming} />
  if (placed) return <LayerRow {...shared} placed={placed} unfolded={unfolded} renaming={renaming} />
  return (
    <div {...shared} aria-label="Auto">
      <Sparkles size={14} className={styles.icon} />
      <span className={styles.name}>Auto</span>
      <span className={styles.note}>Each tile finds its layer</span>
    </div>
  )
})
