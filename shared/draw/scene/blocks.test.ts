import { expect, test } from 'vitest'
import { builtInCell } from '../../level/builtInTiles'
import { sketchLevel } from '../../level/sketchLevel'
import { withMovers } from '../../level/withMovers'
import { createView } from '../../views/createView'
import { VIEW_IDS } from '../../views/viewId'
import { Painter } from '../Painter'
import { builtInImages, cameraOn, difference, NO_SHADOWS, ON_BLACK } from '../testing/pictures'
import { blocksIn } from './blocks'

const images = await builtInImages()
const settings = { width: 12, height: 5, mode: 'platform', wrap: true, shadows: NO_SHADOWS }
const bare = sketchLevel(settings, () => ['bridge'])

test.each(VIEW_IDS)(
  'in the %s view a lift covers what its tile would, whether it is placed or moving',
  (id) => {
    const paint = (level, actors) =>
      new Painter(id).paint({
        level,
        images,
        look: ON_BLACK,
        camera: cameraOn(id, bare, { x: 4.5, y: 2.5 }, 0.5),
        actors,
      }).bitmap
    const empty = paint(bare)
    const coverOf = ({ pixels }) => ({ pixels: pixels.map((pixel, i) => Number(pixel !== empty.pixels[i])) })
    const tile = paint(
      sketchLevel(settings, (x, y) => (x === 6 && y === 2 ? ['bridge', 'lift'] : ['bridge'])),
    )
    const placed = paint(withMovers(bare, [{ material: 'lift', x: 6, y: 2 }]))
    const moving = paint(
      bare,
      blocksIn(createView(id, bare), { x: 6, y: 2, width: 1, height: 1 }, builtInCell('lift')),
    )
    const area = difference(tile, empty)
    expect(area).toBeGreaterThan(100)
    for (const each of [placed, moving])
      expect(difference(coverOf(each), coverOf(tile))).toBeLessThan(area / 10)
  },
)
