import { ChevronDown, ChevronRight, Eye, EyeOff, Lock, LockOpen, TriangleAlert } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { holdsWalls } from '../../shared/edit/layers/holdsWalls'
import type { Layer, ObjectLayer } from '../../shared/level/layer'
import type { PlacedLayer } from '../../shared/level/layerTree'
import { formatCount } from '../../shared/level/limits'
import { useEditor, useLevel } from '../editor/useEditor'
import { classNames } from '../widgets/classNames'
import { IconButton } from '../widgets/IconButton'
import { Tooltip } from '../widgets/Tooltip'
import { chooseTarget, setLayer, toggleLocked, toggleVisible } from './layerActions'
import { LAYER_KINDS } from './layerKinds'
import { setUnfolded } from './layerList'
import { RowName } from './RowName'
import styles from './Layers.module.css'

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

export function LayerRow({ placed, unfolded, renaming, ...row }: LayerRowProps): ReactNode {
  const editor = useEditor()
  const { layer } = placed
  const level = useLevel((whole) => whole)
  const hidesWalls = !placed.visible && holdsWalls(level, placed)
  const { icon: Icon, title } = LAYER_KINDS[layer.type]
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
        <Icon size={14} className={styles.icon} />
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
