import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { temporaryFolder } from '../../../electron/testing/temporaryFolder'
import { keep, linkOf } from '../../project/testing/keep'
import { readFrom, writeAs } from '../testing/memoryHost'
import { runTiled } from './testing/corpus'

test.each([
  ['tmx', 'tmx'],
  ['tmj', 'json'],
])('a link to another level outlasts being saved by Tiled as %s', async (format, inTiled) => {
  const at = temporaryFolder()
  const [ours, theirs] = [at(`ours.${inTiled}`), at(`theirs.${inTiled}`)]
  const { bytes, companions } = await writeAs(keep().levels.get('hall'), format, { path: ours })
  for (const file of [{ path: ours, bytes }, ...companions]) writeFileSync(file.path, file.bytes)
  await runTiled('tiled', ['--export-map', inTiled, ours, theirs], at())
  const { level } = await readFrom(readFileSync(theirs), theirs)
  expect(linkOf(level)).toMatchObject({ type: 'object', value: 1, level: 'cellar' })
})
