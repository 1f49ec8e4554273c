import { expect, test } from 'vitest'
import { finishJob } from '../job'
import { sketchLevel } from '../level/sketchLevel'
import { withMovers } from '../level/withMovers'
import { Rating } from '../play/advice/difficulty/Rating'
import { createCheck } from '../play/check/checkLevel'
import { asGame } from '../play/session/gameLevels'
import { platformer, proven } from '../play/testing/platformer'
import { towerFromRows } from '../play/testing/towerFromRows'
import { applyMend } from './applyMend'
import { findMends, searchMends } from './findMends'
import { Site } from './Site'
import { mendsOf } from './testing/mendsOf'

const low = { hero: { jumpSpeed: 10 } }
const titlesOf = (level) => mendsOf(level).map(({ title }) => title)

test('a cliff gets a ledge or a ladder', () => {
  const titles = titlesOf(platformer(['   >', '   #', '   #', '@  #', '####'], low))
  expect(titles).toEqual(expect.arrayContaining(['A ledge', 'A ladder']))
}, 60_000)

test('a ledge is a one-way platform where the level has those', () => {
  const [offer] = mendsOf(platformer(['@      >', '=      ='], low))
  expect(offer.changes).toMatchObject([{ work: 'ledge', brush: { role: 'oneWay' } }])
}, 60_000)

test('no offer asks for a harder jump than players are owed', () => {
  const level = platformer(['@       >', '=       ='], { ...low, slack: 12 })
  const tooHardAfter = (offer) => {
    const mended = applyMend(level, offer)
    const check = createCheck(mended)
    return finishJob(new Rating(mended, check, finishJob(check.run())).run()).problems
  }
  expect(mendsOf({ ...level, slack: undefined }).flatMap(tooHardAfter)).not.toEqual([])
  const offers = mendsOf(level)
  expect(offers).not.toEqual([])
  expect(offers.flatMap(tooHardAfter)).toEqual([])
}, 120_000)

test('a pit gets a way out', () => {
  expect(mendsOf(platformer(['>@ ', '## ', '## ', '###'], low))[0].size).toBe(1)
}, 60_000)

test('a tower’s wall is opened across the seam, as high as the hero is', () => {
  const [offer] = mendsOf(towerFromRows(['XXXXXX', ' XXX X', '@XXX>X']))
  expect(offer.changes.map(({ work, x }) => `${work} ${x}`)).toEqual(['gap 5', 'gap 5'])
}, 60_000)

test('a walled-in exit is found in a level of a million cells', () => {
  const level = sketchLevel({ width: 1024, height: 1024 }, (x, y) => {
    const apart = Math.max(Math.abs(x - 900), Math.abs(y - 900))
    return apart === 3 ? ['wall'] : ['floor', ...(apart === 0 ? ['exit'] : x + y === 0 ? ['start'] : [])]
  })
  expect(findMends(level, { kind: 'unreachable-exit', x: 900, y: 900 })[0].size).toBe(1)
}, 60_000)

test('nothing is built in a lift’s way', () => {
  const lift = { material: 'lift', x: 2, y: 3, path: [{ x: 2, y: 1 }] }
  const site = new Site(asGame(withMovers(platformer(['    ', '    ', '    ', '@   ', '####']), [lift])))
  const allows = (x) => site.allows('ledge', site.nodeOf({ level: '', x, y: 2 }))
  expect([1, 2, 3].map(allows)).toEqual([true, false, true])
})

test('a way that is too low to pass a monster in gets room to jump it', () => {
  const rows = [...Array(4).fill('########'), '@      >', '########', ...Array(20).fill(' ')]
  const level = withMovers(platformer(rows), [{ material: 'slime', x: 4, y: 4 }])
  // Only the first offer is waited for.
  const search = searchMends(level, { kind: 'unreachable-exit', x: 7, y: 4 })
  let step = search.next()
  while (!step.done && step.value.offers.length === 0) step = search.next()
  const { offers } = step.value
  expect(offers[0].title).toBe('A gap')
  expect(proven(applyMend(level, offers[0]))).toMatchObject({ kinds: [], failed: [] })
}, 120_000)
