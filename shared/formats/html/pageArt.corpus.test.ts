import { expect, test } from 'vitest'
import { withPartsOnly } from '../../draw/bitmap'
import { imagePathsOf, loadImage } from '../../draw/loadImages'
import { createPicture } from '../../draw/picture'
import { difference } from '../../draw/testing/pictures'
import { BUILT_IN_IMAGE } from '../../level/builtInTiles'
import { createView } from '../../views/createView'
import { ownViewOf } from '../../views/viewId'
import { CORPUS_MAPS } from '../tiled/testing/corpus'
import { diskHost, openFile } from '../tiled/testing/diskHost'
import { pageArt } from './pageArt'

const SIDE = 1000

test.each(CORPUS_MAPS)("$name looks the same with only a page's art", async ({ path }) => {
  const { level } = await openFile(path)
  const view = createView(ownViewOf(level), level)
  const parts = pageArt(level, view, [])
  const [all, drawn] = [new Map(), new Map()]
  for (const image of imagePathsOf(level)) {
    const bitmap = await loadImage(image, diskHost)
    if (!bitmap) continue
    all.set(image, bitmap)
    if (image === BUILT_IN_IMAGE) drawn.set(image, bitmap)
    else if (parts.get(image)?.length) drawn.set(image, withPartsOnly(bitmap, parts.get(image)))
  }
  const scale = Math.min(1, SIDE / Math.max(view.bounds.width, view.bounds.height))
  const draw = (images) => {
    const picture = createPicture(level, images, { scale })
    return picture.drawStrip(0, picture.height)
  }
  expect(difference(draw(drawn), draw(all))).toBe(0)
})
