import {
  buildProxiedInstance,
  buildStaticInstance,
  dragAndDropFeature,
  isOrderedDragTarget,
  syncDataLoaderFeature,
  type DragTarget,
  type FeatureImplementation,
  type ItemInstance,
  type TreeConfig,
} from '@headless-tree/core'
import { placeAtTop, type LayerPlace } from '../../shared/edit/layers/layerPlace'
import type { Level } from '../../shared/level/level'
import type { Editor } from '../editor/Editor'
import { LAST_EDIT, reportError } from '../widgets/reportError'
import { moveAndChoose } from './layerActions'
import { setUnfolded } from './layerList'
import { ROOT_ROW, type Row } from './layerRows'

/** The tree counts from the top, and a level from the bottom. Beneath the rows is the very bottom. */
function placeOfDrop(level: Level, target: DragTarget<Row>): LayerPlace {
  const top = placeAtTop(level, target.item.getItemData().placed?.layer.id ?? null)
  if (!isOrderedDragTarget(target)) return top.groupId === null ? { ...top, index: 0 } : top
  return { ...top, index: target.item.getChildren().length - target.childIndex }
}

function editorFeature(editor: Editor): FeatureImplementation<Row> {
  function fold(item: ItemInstance<Row>, unfolded: boolean): void {
    if (item.isFolder()) setUnfolded(editor, item.getItemData().placed!.layer, unfolded)
  }
  return {
    itemInstance: { expand: ({ item }) => fold(item, true), collapse: ({ item }) => fold(item, false) },
    // The focus stays on the list, since a row would lose it by scrolling out of sight.
    treeInstance: { updateDomFocus() {} },
  }
}

/** Describes the rows to headless-tree, which finds its way among them and works out where a drag lands. */
export function layerTreeConfig(editor: Editor, rows: readonly Row[]): TreeConfig<Row> {
  const byId = new Map(rows.map((row) => [row.id, row]))
  const children = new Map<string | undefined, string[]>()
  for (const { id, parentId } of rows) {
    if (!children.has(parentId)) children.set(parentId, [])
    children.get(parentId)!.push(id)
  }
  return {
    rootItemId: ROOT_ROW.id,
    dataLoader: { getItem: (id) => byId.get(id) ?? ROOT_ROW, getChildren: (id) => children.get(id) ?? [] },
    // A new list here is also what makes the tree read its rows again.
    state: { expandedItems: rows.filter(({ unfolded }) => unfolded).map(({ id }) => id) },
    features: [syncDataLoaderFeature, dragAndDropFeature, editorFeature(editor)],
    // Proxies cost little to make, for tens of thousands of objects.
    instanceBuilder: (features, type, options) =>
      (type === 'itemInstance' ? buildProxiedInstance : buildStaticInstance)(features, type, options),
    getItemName: (item) => item.getId(),
    isItemFolder: (item) => item.getItemData().unfolded !== undefined,
    indent: 14,
    openOnDropDelay: 0,
    canDrag: (items) => items.every((item) => !item.getItemData().object),
    canDrop(_, target) {
      const isAboveAuto = isOrderedDragTarget(target) && target.dragLineIndex === 0 && !rows[0]!.placed
      const row = target.item.getItemData()
      return !isAboveAuto && (row === ROOT_ROW || row.placed?.layer.type === 'group')
    },
    canDragForeignDragObjectOver: () => false,
    createForeignDragObject: () => ({
      format: 'application/x-belfry-layer',
      data: '',
      effectAllowed: 'move',
    }),
    onDrop([dragged], target) {
      const layer = dragged?.getItemData().placed?.layer
      try {
        if (layer) moveAndChoose(editor, layer.id, placeOfDrop(editor.level, target))
      } catch (error) {
        reportError(error, LAST_EDIT)
      }
    },
  }
}

/** All that the tree reads of a row. */
function isSamePlace(a: Row, b: Row): boolean {
  return (
    a.object?.id === b.object?.id &&
    a.placed?.layer.id === b.placed?.layer.id &&
    a.placed?.layer.type === b.placed?.layer.type &&
    a.parentId === b.parentId &&
    a.unfolded === b.unfolded
  )
}

/** A new config has the tree read every row again, so the last one is kept until a row comes, goes, moves or folds. */
export function layerTreeConfigs(editor: Editor): (rows: readonly Row[]) => TreeConfig<Row> {
  let last: { rows: readonly Row[]; config: TreeConfig<Row> } | undefined
  return (rows) => {
    if (last?.rows.length !== rows.length || !last.rows.every((row, i) => isSamePlace(row, rows[i]!)))
      last = { rows, config: layerTreeConfig(editor, rows) }
    return last.config
  }
}
