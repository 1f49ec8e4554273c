import { expect, test } from 'vitest'
import { project, SHEET, tmx } from './testing/project'
import { withoutRoom } from './withoutRoom'

const CONTENT = `${SHEET}
<layer id="1" name="Ground"><data encoding="csv"><chunk x="-16" y="16" width="4" height="2">0,0,0,0,0,1,2,0</chunk></data></layer>
<objectgroup id="2" name="Things"><object id="1" x="9000.1" y="0.3"/></objectgroup>
<imagelayer id="3" name="Sky" offsetx="0.1" offsety="7"><image source="tiles.png"/></imagelayer>`

test.each([
  { orientation: 'orthogonal' },
  { orientation: 'isometric' },
  { orientation: 'staggered', staggeraxis: 'y', staggerindex: 'odd' },
  { orientation: 'hexagonal', staggeraxis: 'x', staggerindex: 'even', hexsidelength: 8 },
])('an infinite $orientation map is written the same without its room', async (layout) => {
  const { open, save } = project({ '/game/map.tmx': tmx(CONTENT, { infinite: 1, ...layout }) })
  const { level } = await open()
  const cut = withoutRoom(level)
  expect(cut).toMatchObject({ width: 2, height: 1, origin: { x: -15, y: 17 } })
  expect(withoutRoom(cut)).toBe(cut)
  expect((await save(cut)).text).toBe((await save(level)).text)
})

test('an infinite map without tiles has the size that it declares', async () => {
  const map = tmx('', { infinite: 1, width: 100, height: 80 })
  const { level } = await project({ '/game/map.tmx': map }).open()
  expect(withoutRoom(withoutRoom(level))).toMatchObject({ width: 100, height: 80, origin: { x: 0, y: 0 } })
})
