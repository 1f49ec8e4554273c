import { releaseAsRgba } from '../../../draw/bitmap'
import { loadImages } from '../../../draw/loadImages'
import { createPicture } from '../../../draw/picture'
import { createView } from '../../../views/createView'
import { ownViewOf } from '../../../views/viewId'
import { memoryHost, writeAs } from '../../testing/memoryHost'
import { drawScene } from './drawScene'
import { loadScene, mapToLocal } from './loadScene'

const PATH = '/game/level.tscn'

/** Exports a level and loads the result. `read` gives the bytes of the level's own images. */
export async function asScene(level, { host = memoryHost(), read, ...options } = {}) {
  const written = await writeAs(level, 'godot', { path: PATH, ...options }, host)
  const files = new Map([
    [PATH, written.bytes],
    ...written.companions.map(({ path, bytes }) => [path, bytes]),
  ])
  return { ...written, nodes: await loadScene(PATH, (path) => files.get(path) ?? read(path)) }
}

/** The share of the drawn pixels that differ between Belfry's picture and the scene's, lined up at cell (0, 0). */
export async function shareUnlike(level, nodes, host) {
  const plain = { ...level, backgroundColor: undefined }
  const picture = createPicture(plain, (await loadImages(plain, host)).images, { shadows: false })
  const ours = releaseAsRgba(picture.drawStrip(0, picture.height))
  const { tiling } = createView(ownViewOf(level), level)
  const centre = tiling.gridToWorld({ x: 0.5, y: 0.5 })
  const tileSet = [...nodes.values()].find(({ cells }) => cells)?.fields.tile_set
  const [column, row] = nodes.get('.').fields['metadata/belfry_cells'].args
  const [x, y] = tileSet ? mapToLocal(tileSet, column, row) : [centre.x, centre.y]
  const corner = { x: x - centre.x + picture.corner.x, y: y - centre.y + picture.corner.y }
  const theirs = drawScene(nodes, { ...corner, width: picture.width, height: picture.height })
  let [drawn, unlike] = [0, 0]
  for (let i = 0; i < ours.length; i += 4) {
    const apart = (channel) =>
      Math.abs(ours[i + channel] * ours[i + 3] - theirs[i + channel] * theirs[i + 3]) / 255
    if (ours[i + 3] || theirs[i + 3]) drawn++
    if (Math.max(apart(0), apart(1), apart(2), Math.abs(ours[i + 3] - theirs[i + 3])) > 4) unlike++
  }
  return unlike / Math.max(1, drawn)
}
