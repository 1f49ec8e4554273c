import { describe, expect, test } from 'vitest'
import { Painter } from '../../draw/Painter'
import { builtInImages, ON_BLACK } from '../../draw/testing/pictures'
import { builtInCell } from '../../level/builtInTiles'
import { boundsOfPoints } from '../../level/geometry'
import { VIEW_IDS } from '../../views/viewId'
import { shownObjects } from './shownObjects'
import { levelOf, object, sightOf } from './testing/fixtures'

const images = await builtInImages()
const cell = builtInCell('floor')

describe.each([
  ['orthogonal', {}],
  ['isometric', { layout: { kind: 'isometric' }, tileWidth: 64 }],
])('on an %s map', (_, settings) => {
  test.each(VIEW_IDS)('a tile object is picked where the %s view paints it', (viewId) => {
    const tile = object(1, { shape: 'tile', cell, x: 300, y: 170, width: 48, height: 64 })
    const levelWith = (objects) => levelOf(objects, settings, { offset: { x: 9, y: -7 } })
    const sight = sightOf(levelWith([]), viewId, { x: 280, y: 160 })
    const paint = (level) =>
      new Painter(viewId).paint({ level, images, look: ON_BLACK, camera: sight.camera, time: 0 }).bitmap
    const [without, withTile] = [paint(levelWith([])), paint(levelWith([tile]))]
    const changed = []
    withTile.pixels.forEach((pixel, i) => {
      if (pixel !== without.pixels[i])
        changed.push({ x: i % withTile.width, y: Math.floor(i / withTile.width) })
    })
    const painted = boundsOfPoints(changed)
    const [shown] = shownObjects(levelWith([tile]), sight, false)
    const picked = shown.figure ?? boundsOfPoints(shown.outline)
    for (const key of ['x', 'y', 'width', 'height'])
      expect(Math.abs(painted[key] - picked[key])).toBeLessThan(2)
  })
})
