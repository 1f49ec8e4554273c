import { expect, test } from 'vitest'
import { dirname } from '../paths'
import { artFromElsewhere } from './artFromElsewhere'

const outsideOf = async (art, owner) => art.filter((path) => !path.startsWith(dirname(owner)))

test('art that no level answers for needs consent', async () => {
  const publishedArt = ['/game/a.png', '/guest/b.png', '/guest/c.png']
  const artByLevel = [{ file: '/guest/b.tmx', art: publishedArt.slice(0, 2) }]
  const home = '/game/game.belfry-project'
  expect(await artFromElsewhere({ publishedArt, artByLevel }, home, outsideOf)).toEqual(['/guest/c.png'])
  expect(await artFromElsewhere({ publishedArt, artByLevel: [] }, home, outsideOf)).toEqual(
    publishedArt.slice(1),
  )
})
