import { expect, it } from 'vitest'
import { createLevel } from '../../level/createLevel'
import { createView } from '../../views/createView'
import { followCamera, playingZoom } from './followCamera'

const view = createView('square', createLevel({ width: 30, height: 10 }))
const { x, width } = view.bounds
const cameraX = (paneWidth) =>
  followCamera(view, { x: 0, y: 0, zoom: 1, width: paneWidth, height: 600 }, { x: 0.5, y: 0.5 }, Infinity).x

it('keeps all of a level in sight when it only just fits', () => {
  expect(cameraX(width + 10)).toBe(x + width / 2)
})

it('moves towards the avatar in a level that doesn’t fit', () => {
  expect(cameraX(width / 2)).toBeLessThan(x + width / 4)
})

it.each(['iso', 'hex'])('plays at one zoom however %s is turned', (id) => {
  const level = createLevel({ width: 8, height: 8 })
  const zoomAt = (turn) => playingZoom(createView(id, level, turn), { width: 800, height: 600 })
  expect([60, 90, 120, 180, 270].map(zoomAt)).toEqual(Array(5).fill(zoomAt(0)))
})
