import { absoluteToStored } from '../assets/storedPaths'
import { Pieces, type Piece } from '../bytes/Pieces'
import { array, string } from './variants'

/** Text is a value as the file spells it. Fields that are `undefined` are left out. */
export type Fields = Record<string, string | number | boolean | Iterable<string> | undefined>

/** Godot 4.3's, the first with `TileMapLayer` and with bytes in base64. */
const FORMAT = 4

export class SceneNode {
  readonly children: SceneNode[] = []
  readonly groups: string[] = []
  /** How many of its children have wanted each name. */
  readonly #names = new Map<string, number>()

  /** `kind` is its `type="…"` or its `instance=…`, and `path` leads to it from the root. */
  constructor(
    readonly name: string,
    readonly kind: string,
    readonly fields: Fields,
    readonly path: readonly string[],
  ) {}

  add(name: string, type: string, fields: Fields = {}): SceneNode {
    return this.#adopt(nodeName(name) || type, `type="${type}"`, fields)
  }

  addInstance(name: string, scene: string, fields: Fields): SceneNode {
    return this.#adopt(nodeName(name) || 'Level', `instance=${scene}`, fields)
  }

  pathTo({ path }: SceneNode): string {
    const parting = this.path.findIndex((name, i) => name !== path[i])
    const shared = parting < 0 ? this.path.length : parting
    return [...this.path.slice(shared).fill('..'), ...path.slice(shared)].join('/') || '.'
  }

  #adopt(wanted: string, kind: string, fields: Fields): SceneNode {
    let name = wanted
    while (this.#names.has(name)) {
      this.#names.set(wanted, this.#names.get(wanted)! + 1)
      name = `${wanted}${this.#names.get(wanted)}`
    }
    this.#names.set(name, 1)
    const child = new SceneNode(name, kind, fields, [...this.path, name])
    this.children.push(child)
    return child
  }
}

const nodeName = (name: string): string => name.replaceAll(/[.:@/"%\p{Cc}\p{Cs}]/gu, '_').trim()

/** A `.tscn` file on its way to `path`. */
export class SceneFile {
  readonly root: SceneNode
  readonly #external = new Map<string, { type: string; id: string }>()
  readonly #resources: { type: string; id: string; fields: Fields }[] = []

  constructor(
    readonly path: string,
    name: string,
    fields: Fields = {},
  ) {
    this.root = new SceneNode(nodeName(name) || 'Level', 'type="Node2D"', fields, [])
  }

  get externalFiles(): string[] {
    return [...this.#external.keys()]
  }

  /** Its path is relative, which Godot accepts, so that the scene may lie anywhere in a project. */
  external(type: string, file: string): string {
    if (!this.#external.has(file)) this.#external.set(file, { type, id: String(this.#external.size + 1) })
    return `ExtResource("${this.#external.get(file)!.id}")`
  }

  /** Godot reads them in order, so add one after those that it refers to. */
  resource(type: string, fields: Fields): string {
    const id = `${type}_${this.#resources.length + 1}`
    this.#resources.push({ type, id, fields })
    return `SubResource("${id}")`
  }

  print(): Piece[] {
    const pieces = new Pieces()
    const section = (heading: string, fields: Fields = {}): void => {
      pieces.push(`\n[${heading}]\n`)
      for (const [key, value] of Object.entries(fields)) {
        if (typeof value === 'object') pieces.wrap(`${key} = `, value, '\n')
        else if (value !== undefined) pieces.push(`${key} = ${value}\n`)
      }
    }
    const printNode = (node: SceneNode): void => {
      const parent = node.path.length > 0 && `parent=${string(node.path.slice(0, -1).join('/') || '.')}`
      const groups = node.groups.length > 0 && `groups=${array(node.groups.map(string))}`
      const parts = node.kind.startsWith('type') ? [node.kind, parent, groups] : [parent, groups, node.kind]
      section(`node name=${string(node.name)} ${parts.filter(Boolean).join(' ')}`, node.fields)
      node.children.forEach(printNode)
    }
    pieces.push(
      `[gd_scene load_steps=${this.#external.size + this.#resources.length + 1} format=${FORMAT}]\n`,
    )
    for (const [file, { type, id }] of this.#external)
      section(`ext_resource type="${type}" path=${string(absoluteToStored(file, this.path))} id="${id}"`)
    for (const { type, id, fields } of this.#resources)
      section(`sub_resource type="${type}" id="${id}"`, fields)
    printNode(this.root)
    return pieces.finish()
  }
}
