import { uniteRects, type Rect } from '../../level/geometry'
import { groupBy } from '../../plainValues'
import type { WorldWriter } from '../format'
import { streamPieces } from '../tiled/document/printDocument'
import { godotGrid } from './godotGrid'
import { SceneFile } from './SceneFile'
import { offset, string } from './variants'

/** Between one floor and the next, in pixels. */
const GAP = 512

/** A scene with an instance of each level in its place. Floors and worlds lie side by side, or they would collide. */
export const writeGodotWorld: WorldWriter = async ({ project, readLevel }, path) => {
  const scene = new SceneFile(path, project.name)
  let right: number | undefined
  for (const entries of groupBy(project.levels, ({ world, depth }) => `${depth} ${world}`).values()) {
    const { world, depth } = entries[0]!
    const worldName = project.worlds.length > 1 ? project.worlds.find(({ id }) => id === world)?.name : ''
    const bounds = entries.reduce<Rect>((all, entry) => uniteRects(all, entry), entries[0]!)
    const shift = right === undefined ? 0 : right + GAP - bounds.x
    right = shift + bounds.x + bounds.width
    const floor = scene.root.add(`${worldName} Floor ${depth}`, 'Node2D', {
      position: offset({ x: shift, y: 0 }),
      'metadata/belfry_depth': depth,
    })
    for (const { id, name, file, x, y } of entries) {
      const { topLeft } = godotGrid(await readLevel(id))
      floor.addInstance(name, scene.external('PackedScene', file!), {
        position: offset({ x: x - topLeft.x, y: y - topLeft.y }),
        'metadata/belfry_id': string(id),
      })
    }
  }
  return { content: streamPieces(scene.print()), companions: [], losses: [] }
}
