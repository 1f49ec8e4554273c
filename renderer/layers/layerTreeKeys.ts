import { clamp } from '../../shared/level/geometry'
import { runCommand } from '../editor/commands/registry'
import { setObjectsVisible } from '../objects/objectActions'
import { selectedIds } from '../objects/objectWork'
import { chooseRow } from './chooseRow'
import { currentFolds, setUnfolded, useLayerList } from './layerList'
import { isUnfolded, targetOf, type Row } from './layerRows'

interface Press {
  readonly rows: readonly Row[]
  /** The cursor's row; -1 if there is none. */
  readonly index: number
  readonly shift: boolean
  /** How many rows are in sight. */
  readonly page: number
}

function move({ rows, index, shift }: Press, by: number): void {
  const to = clamp(index + by, 0, rows.length - 1)
  if (!shift || !rows[index]?.object) return chooseRow(rows, to)
  // A range ends on an object, so it steps over the layers' rows, or stops short of them.
  const beyond = by > 0 ? rows.findIndex(({ object }, i) => object && i >= to) : -1
  const end = beyond >= 0 ? beyond : rows.findLastIndex(({ object }, i) => object && i <= to)
  chooseRow(rows, end >= 0 ? end : rows.findIndex(({ object }) => object), 'range')
}

/** Folds what is open; from anything else, goes to the layer or group around it. */
function foldOrLeave({ rows, index }: Press): void {
  const { placed, object } = rows[index] ?? {}
  if (!placed) return
  if (!object && isUnfolded(placed.layer, currentFolds())) return setUnfolded(placed.layer, false)
  const parent = object ? placed.layer : placed.groups.at(-1)
  chooseRow(
    rows,
    rows.findIndex((row) => targetOf(row) === parent?.id),
  )
}

function unfold({ rows, index }: Press): void {
  const layer = rows[index]?.placed?.layer
  if (layer) setUnfolded(layer, true)
}

export function renameRow(row: Row | undefined): void {
  if (row?.placed) useLayerList.setState({ renaming: row.id })
}

function hide({ rows, index }: Press): void {
  const object = rows[index]?.object
  if (object) setObjectsVisible(selectedIds(), !object.visible)
  else void runCommand('layer.hide')
}

function remove({ rows, index }: Press): void {
  const row = rows[index]
  if (!row?.object) return void runCommand('layer.delete')
  // The nearest object takes over, or a second press would delete the layer.
  const going = new Set(selectedIds())
  const stays = ({ object, placed }: Row): boolean =>
    placed === row.placed && !!object && !going.has(object.id)
  const next = rows.slice(index).find(stays) ?? rows.findLast(stays)
  void runCommand('objects.delete')
  if (next && selectedIds().length === 0) chooseRow([next], 0)
}

/** What the plain keys do while the layer list has the focus. */
export const LAYER_TREE_KEYS: ReadonlyMap<string, (press: Press) => void> = new Map([
  ['ArrowUp', (press) => move(press, -1)],
  ['ArrowDown', (press) => move(press, 1)],
  ['PageUp', (press) => move(press, -press.page)],
  ['PageDown', (press) => move(press, press.page)],
  ['Home', (press) => move(press, -Infinity)],
  ['End', (press) => move(press, Infinity)],
  ['ArrowLeft', foldOrLeave],
  ['ArrowRight', unfold],
  ['Enter', ({ rows, index }) => renameRow(rows[index])],
  ['F2', ({ rows, index }) => renameRow(rows[index])],
  [' ', hide],
  ['Delete', remove],
  ['Backspace', remove],
])
