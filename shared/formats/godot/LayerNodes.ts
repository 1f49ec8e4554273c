import type { Cell } from '../../level/cell'
import { forEachChunk } from '../../level/cellGrid'
import type { ImageLayer, Layer, ObjectLayer, TileLayer } from '../../level/layer'
import { allLayers, type PlacedLayer } from '../../level/layerTree'
import { classOfObject, inheritedProperties, roleOfObject } from '../../level/objectClass'
import { isStill, parallaxOf } from '../../level/parallax'
import { withDefaults } from '../../level/property'
import type { Role } from '../../level/role'
import { physicsLayerOf } from './collision'
import { annotate, type Annotation } from './metadata'
import { addObjectNode, type ObjectTarget } from './objectNodes'
import type { Fields, SceneNode } from './SceneFile'
import type { Textures } from './Textures'
import { boxAround, framesOf } from './tileArt'
import { tileMapData } from './tileMapData'
import type { TileRef, TileSetBuilder } from './TileSetBuilder'
import { color, offset, string, vector2 } from './variants'

/** How far a repeating image is sure to fill a window. */
const WIDEST_WINDOW = 3840

export function cellsUsedBy({ cells }: TileLayer): Set<Cell> {
  const used = new Set<Cell>()
  forEachChunk(cells, (chunk) => {
    for (let i = 0; i < chunk.length; i++) if (chunk[i] !== chunk[i - 1]) used.add(chunk[i]!)
  })
  used.delete(0)
  return used
}

const optional = (text: string | undefined): string | undefined => (text ? string(text) : undefined)

/** Gives each layer and object its node. */
export class LayerNodes {
  /** Whether some tile reaches over its cell, so that the order of drawing shows. */
  overlaps = false
  readonly #tileLayers: SceneNode[] = []
  readonly #objectNodes = new Map<number, SceneNode>()
  readonly #annotations: Annotation[] = []

  constructor(
    private readonly target: ObjectTarget,
    private readonly textures: Textures,
    private readonly tileSet: TileSetBuilder,
  ) {}

  /** Links are made last, once every node has its name. `own` is the level's. */
  async addAll(own: Fields): Promise<void> {
    const { level, scene } = this.target
    const nodes = new Map<Layer | undefined, SceneNode>([[undefined, scene.root]])
    this.#annotations.push({ node: scene.root, own, properties: level.properties })
    for (const placed of allLayers(level))
      nodes.set(placed.layer, await this.#add(placed, nodes.get(placed.groups.at(-1))!))
    const tileSet = this.#tileLayers.length > 0 ? await this.tileSet.finish() : undefined
    for (const { fields } of this.#tileLayers) fields.tile_set = tileSet
    for (const annotation of this.#annotations) {
      const pathTo = (id: number): string | undefined => {
        const to = this.#objectNodes.get(id)
        return to && annotation.node.pathTo(to)
      }
      annotate(annotation, { path: scene.path, pathTo })
    }
  }

  async #add(placed: PlacedLayer, group: SceneNode): Promise<SceneNode> {
    const { layer, role } = placed
    const { x, y } = layer.type === 'image' ? this.target.grid.topLeft : { x: 0, y: 0 }
    const look = {
      visible: layer.visible && undefined,
      modulate: layer.tint || layer.opacity !== 1 ? color(layer.tint ?? '#ffffff', layer.opacity) : undefined,
      position: offset({ x: x + layer.offset.x, y: y + layer.offset.y }),
    }
    const parent = this.#withParallax(placed, group)
    let node: SceneNode
    if (layer.type === 'tiles') {
      node = parent.add(layer.name, 'TileMapLayer', { ...look, ...(await this.#tileFields(layer, role)) })
      this.#tileLayers.push(node)
    } else if (layer.type === 'image') {
      const file = layer.image && (await this.textures.fileOf(layer.image))
      const texture = file ? this.target.scene.external('Texture2D', file) : undefined
      node = parent.add(layer.name, 'Sprite2D', { ...look, texture, centered: false })
    } else node = parent.add(layer.name, 'Node2D', look)
    const own = {
      name: node.name === layer.name ? undefined : optional(layer.name),
      class: optional(layer.className),
      role: optional(layer.role),
    }
    this.#annotations.push({ node, own, properties: layer.properties })
    if (layer.type === 'objects') await this.#addObjects(layer, role, node)
    return node
  }

  /** One `Parallax2D` inside another doesn't multiply their speeds, so groups hand theirs down. */
  #withParallax(placed: PlacedLayer, group: SceneNode): SceneNode {
    const { layer } = placed
    const speed = parallaxOf(placed)
    const repeat = layer.type === 'image' ? repeatFields(layer) : undefined
    if (layer.type === 'group' || (isStill(speed) && !repeat)) return group
    return group.add(layer.name, 'Parallax2D', { scroll_scale: vector2(speed), ...repeat })
  }

  async #tileFields(layer: TileLayer, role: Role | undefined): Promise<Fields> {
    const { level, grid } = this.target
    const collides = role === undefined || physicsLayerOf(level, role) !== undefined
    const refs = new Map<Cell, TileRef>()
    let overlaps = false
    for (const cell of cellsUsedBy(layer)) {
      refs.set(cell, await this.tileSet.refOf(cell, collides ? role : undefined))
      const { width, height } = boxAround(framesOf(level, grid.box, cell))
      overlaps ||= width > grid.box.width || height > grid.box.height
    }
    const isSquare = level.layout.kind === 'orthogonal'
    this.overlaps ||= overlaps && isSquare
    return {
      // Otherwise Godot draws block by block, and column by column.
      y_sort_enabled: overlaps || !isSquare || undefined,
      tile_map_data: refs.size > 0 ? tileMapData(layer.cells, grid.origin, refs) : undefined,
      tile_set: undefined,
      x_draw_order_reversed: (overlaps && isSquare && level.renderOrder.startsWith('left')) || undefined,
      collision_enabled: collides && undefined,
    }
  }

  async #addObjects(layer: ObjectLayer, layerRole: Role | undefined, parent: SceneNode): Promise<void> {
    const { level, grid } = this.target
    const objects =
      layer.drawOrder === 'topdown'
        ? layer.objects.toSorted((a, b) => grid.toScene(a).y - grid.toScene(b).y)
        : layer.objects
    for (const object of objects) {
      const className = classOfObject(level, object)
      const role = roleOfObject(level, object, layerRole)
      const name = object.name || className || `Object${object.id}`
      const node = await addObjectNode(parent, name, object, role, this.target)
      node.fields.visible = object.visible && undefined
      if (className) node.groups.push(className)
      this.#objectNodes.set(object.id, node)
      const own = {
        id: object.id,
        name: node.name === object.name ? undefined : optional(object.name),
        class: optional(className),
        role: role === 'none' ? undefined : string(role),
      }
      const properties = withDefaults(object.properties, inheritedProperties(level, object))
      this.#annotations.push({ node, own, properties })
    }
  }
}

function repeatFields({ image, repeatX, repeatY }: ImageLayer): Fields | undefined {
  if (!image?.width || !(repeatX || repeatY)) return undefined
  const size = { x: repeatX ? image.width : 0, y: repeatY ? image.height : 0 }
  const shortest = Math.min(size.x || Infinity, size.y || Infinity)
  return { repeat_size: vector2(size), repeat_times: 2 * Math.ceil(WIDEST_WINDOW / shortest) }
}
