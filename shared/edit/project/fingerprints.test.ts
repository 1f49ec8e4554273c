import { expect, test } from 'vitest'
import { levelToExport } from '../../formats/levelToExport'
import { memoryHost, writeAs } from '../../formats/testing/memoryHost'
import { mergeLevels } from '../../merge/mergeLevels'
import { keep } from '../../project/testing/keep'
import { changeObjectType } from '../objects/objectTypes'
import { changedSinceFingerprints, withFingerprints } from './fingerprints'

const yard = keep().levels.get('yard')
const saved = (level) => withFingerprints(level, 'belfry')

test('two sides that were saved under their project merge without a conflict or a doubt', () => {
  const ours = saved(changeObjectType(yard, 'Teleport', { color: '#445566' }))
  const theirs = saved({ ...yard, physics: { ...yard.physics, gravity: 77 } })
  const { level, conflicts } = mergeLevels(saved(yard), ours, theirs)
  expect([conflicts, changedSinceFingerprints(level)]).toEqual([[], null])
})

test('painting leaves the fingerprints as they are', () => {
  expect(saved({ ...yard, layers: [] }).sharedFingerprints).toBe(saved(yard).sharedFingerprints)
})

test('an export, which games read, never has them', async () => {
  const { level } = await levelToExport(saved(yard), 'level', memoryHost())
  expect((await writeAs(level, 'level')).text).not.toContain('sharedFingerprints')
})
