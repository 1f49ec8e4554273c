import { basename } from 'node:path'
import { expect, test } from 'vitest'
import { buildGrid } from '../edit/cells/buildGrid'
import { CORPUS_MAPS } from '../formats/tiled/testing/corpus'
import { diskHost, openFile } from '../formats/tiled/testing/diskHost'
import { finishJob } from '../job'
import { createView } from '../views/createView'
import { hillsOf } from '../views/Hills'
import { ownViewOf } from '../views/viewId'
import { loadImages } from './loadImages'
import { Painter } from './Painter'
import { difference, ON_BLACK } from './testing/pictures'

test.each(['isometric_grass_and_water.tmx', 'isometric_staggered_grass_and_water.tmx', 'hexagonal-mini.tmx'])(
  'on a plateau, the art of %s looks as it does on the plane',
  async (name) => {
    const { level: flat } = await openFile(CORPUS_MAPS.find(({ path }) => basename(path) === name).path)
    const { images } = await loadImages(flat, diskHost)
    const raised = { ...flat, heights: finishJob(buildGrid(flat, () => 5)) }
    const view = createView(ownViewOf(flat), flat)
    const { x, y } = view.gridToWorld({ x: flat.width / 2, y: flat.height / 2 })
    const paint = (level, lift) => {
      const camera = { x, y: y - lift, zoom: 1, width: 120, height: 80 }
      return new Painter(view.id).paint({ level, images, look: ON_BLACK, camera }).bitmap
    }
    const [before, after] = [paint(flat, 0), paint(raised, hillsOf(view, raised).liftOf(0, 0))]
    // Where the art leaves gaps, the hill shows in place of the background.
    expect(difference(before, after) / before.pixels.length).toBeLessThan(0.01)
  },
)
