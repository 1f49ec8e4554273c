import type { PaintTarget } from '../../shared/edit/layers/targetLayers'
import type { Layer } from '../../shared/level/layer'
import { findLayer } from '../../shared/level/layerTree'
import { defineState } from './defineState'
import type { Editor } from './Editor'
import type { Tool } from './tool'

/** Each group's first tool is the one that is taken up for it. Only the Paste command starts `paste`. */
export type ToolGroups = Readonly<Record<'paint' | 'selection' | 'objects' | 'paste', readonly Tool[]>>

export const railSections = ({ paint, selection, objects }: ToolGroups): (readonly Tool[])[] => [
  paint,
  selection,
  objects,
]

export const toolState = defineState(() => ({ toolId: 'brush' }))

/** The tool in hand, which is kept in step with the kind of layer that is the target. */
export class Toolbox {
  #lastCellTool = 'brush'
  /** By document, what was being painted on when an object layer was chosen. */
  readonly #lastTileTargets = new Map<string, PaintTarget>()

  constructor(
    private readonly editor: Editor,
    readonly groups: ToolGroups,
  ) {}

  get active(): Tool {
    return this.find(this.editor.get(toolState).toolId)!
  }

  find(id: string): Tool | undefined {
    return Object.values(this.groups)
      .flat()
      .find((tool) => tool.id === id)
  }

  isFrom(group: keyof ToolGroups): boolean {
    return this.groups[group].includes(this.active)
  }

  choose(toolId: string): void {
    const { editor, active: before } = this
    editor.gesture.cancel()
    editor.set(toolState, { toolId })
    if (toolId !== before.id) {
      before.exit?.(editor)
      if (!this.isFrom('objects')) this.#returnToCells()
    }
    this.active.enter?.(editor)
  }

  /** Makes a layer the target, and takes up a tool that can work on it. */
  chooseTarget(target: PaintTarget): void {
    const { id, target: before } = this.editor.document
    if (this.#typeOf(before) === 'tiles') this.#lastTileTargets.set(id, before)
    this.editor.documents.update({ target })
    if (this.#typeOf(target) === (this.isFrom('objects') ? 'tiles' : 'objects'))
      this.choose(this.isFrom('objects') ? this.#lastCellTool : this.groups.objects[0]!.id)
  }

  #typeOf(target: PaintTarget): Layer['type'] | undefined {
    return target === 'auto' ? 'tiles' : findLayer(this.editor.level, target)?.layer.type
  }

  /** A cell tool lets go of objects, and leaves an object layer for the tile layer that was painted on last. */
  #returnToCells(): void {
    const { documents, document } = this.editor
    if (!this.isFrom('paste')) this.#lastCellTool = this.active.id
    for (const { id, selectedObjects } of documents.state.documents)
      if (selectedObjects.length > 0) documents.update({ selectedObjects: [] }, id)
    const target = document && this.#lastTileTargets.get(document.id)
    if (
      target !== undefined &&
      this.#typeOf(document.target) === 'objects' &&
      this.#typeOf(target) === 'tiles'
    )
      documents.update({ target })
  }
}
