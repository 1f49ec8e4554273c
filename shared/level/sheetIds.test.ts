import fc from 'fast-check'
import { expect, test } from 'vitest'
import { placeOfTile, tileAtPlace, tileIndexOf, withSheetImage } from './sheetIds'

const image = ([columns, rows]) => ({ path: '/sheet.png', width: 16 * columns, height: 16 * rows })
const sizes = fc.array(fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 })), {
  minLength: 2,
  maxLength: 6,
})

test('a tile keeps its id and place however its sheet grows and shrinks, and no two share a number', () => {
  fc.assert(
    fc.property(sizes, ([first, ...later]) => {
      let tileset = {
        tileWidth: 16,
        tileHeight: 16,
        sheet: { image: image(first), columns: first[0], rows: first[1], margin: 0, spacing: 0 },
      }
      const places = new Map()
      for (const size of [first, ...later]) {
        tileset = withSheetImage(tileset, image(size))
        for (const [id, place] of places) expect(placeOfTile(tileset.sheet, id)).toEqual(place)
        for (let index = 0; index < size[0] * size[1]; index++) {
          const place = { x: index % size[0], y: Math.floor(index / size[0]) }
          const id = tileAtPlace(tileset.sheet, place)
          expect(tileIndexOf(tileset, id)).toBe(index)
          places.set(id, place)
        }
        expect(new Set([...places.keys()].map((id) => tileIndexOf(tileset, id))).size).toBe(places.size)
      }
    }),
    { numRuns: 300 },
  )
})
