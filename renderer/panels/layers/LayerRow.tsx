import { ChevronDown, ChevronRight, Eye, EyeOff, Lock, LockOpen, TriangleAlert } from 'lucide-react'
import type { CSSProperties, ReactNode } from 'react'
import type { Layer } from '../../../shared/level/layer'
import type { PlacedLayer } from '../../../shared/level/layerTree'
import { activeDocument } from '../../state/documents'
import { classNames } from '../../widgets/classNames'
import { IconButton } from '../../widgets/IconButton'
import { TextField } from '../../widgets/TextField'
import { Tooltip } from '../../widgets/Tooltip'
import { setLayer, toggleLocked, toggleVisible } from './layerActions'
import { LAYER_KINDS } from './layerKinds'
import { setFolded, useLayerList, type Drop } from './layerList'
import styles from './Layers.module.css'

interface LayerRowProps {
  readonly placed: PlacedLayer
  readonly top: number
  readonly chosen: boolean
  readonly folded: boolean
  readonly hidesWalls: boolean
  readonly drop: Drop | null
}

function NameField({ layer }: { readonly layer: Layer }): ReactNode {
  return (
    <TextField
      // oxlint-disable-next-line jsx-a11y/no-autofocus -- The field appears because renaming was asked for.
      autoFocus
      className={styles.rename}
      label="Layer name"
      value={layer.name}
      onFocus={(event) => event.target.select()}
      onCommit={(name) => name.trim() && setLayer(layer.id, 'Rename layer', { name })}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Enter' || key === 'Escape') currentTarget.closest<HTMLElement>('[role=tree]')?.focus()
      }}
      onBlur={() => useLayerList.setState({ renamingId: null })}
    />
  )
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

/** The tree around it takes the clicks, keys and drops. */
export function LayerRow({ placed, top, chosen, folded, hidesWalls, drop }: LayerRowProps): ReactNode {
  const { layer, groups } = placed
  const renaming = useLayerList(({ renamingId }) => renamingId === layer.id)
  const { icon: Icon, title } = LAYER_KINDS[layer.type]
  const states = [
    `${layer.name} ${layer.type === 'tiles' ? 'layer' : title}`,
    !placed.visible && 'hidden',
    placed.locked && 'locked',
    hidesWalls && 'holds walls',
  ]
  return (
    <div
      role="treeitem"
      id={`layer-${layer.id}`}
      data-target={layer.id}
      data-drop={drop?.side}
      aria-label={states.filter(Boolean).join(', ')}
      aria-level={groups.length + 1}
      aria-selected={chosen}
      aria-expanded={layer.type === 'group' ? !folded : undefined}
      className={styles.row}
      style={{ top, '--depth': groups.length, '--drop-depth': drop?.depth } as CSSProperties}
      draggable={!renaming}
    >
      {layer.type === 'group' ? (
        <IconButton
          small
          tabIndex={-1}
          className={styles.fold}
          label={folded ? 'Unfold group' : 'Fold group'}
          icon={folded ? ChevronRight : ChevronDown}
          onClick={() => setFolded(activeDocument().id, [layer.id], !folded)}
        />
      ) : (
        <Icon size={14} className={styles.icon} />
      )}
      {renaming ? (
        <NameField layer={layer} />
      ) : (
        <span className={classNames(styles.name, !placed.visible && styles.hidden)}>
          {layer.name || 'Unnamed'}
        </span>
      )}
      <Badge layer={layer} hidesWalls={hidesWalls} />
      <IconButton
        small
        tabIndex={-1}
        className={classNames(!layer.locked && styles.quiet)}
        label={layer.locked ? 'Unlock layer' : 'Lock layer'}
        icon={layer.locked ? Lock : LockOpen}
        onClick={() => toggleLocked(layer)}
      />
      <IconButton
        small
        tabIndex={-1}
        label={layer.visible ? 'Hide layer' : 'Show layer'}
        icon={layer.visible ? Eye : EyeOff}
        onClick={() => toggleVisible(layer)}
      />
    </div>
  )
}
