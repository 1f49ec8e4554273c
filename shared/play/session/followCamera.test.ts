import { expect, it } from 'vitest'
import { createLevel } from '../../level/createLevel'
import { createView } from '../../views/createView'
import { followCamera } from './followCamera'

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
