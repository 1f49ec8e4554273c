import { produce } from 'immer'
import { expect, test } from 'vitest'
import { finishJob } from '../../job'
import { allObjects } from '../../level/layerTree'
import { levelToParts, partsToLevel } from '../../level/levelParts'
import { applyChange, findChange } from '../../recovery/change'
import { levelOfKeptParts, partsToKeep } from '../../recovery/storedParts'
import { writeAs } from '../testing/memoryHost'
import { openMap, tmx } from './testing/project'

const int = (name, value) => `<property name="${name}" type="int" value="${value}"/>`
const listed = (...properties) => `<properties>${properties.join('')}</properties>`
const instance = (id, content = '') =>
  `<object id="${id}" template="orc.tx" x="${id}" y="0"${content ? `>${content}</object>` : '/>'}`

const FILES = {
  '/game/orc.tx': `<template><object name="Orc">${listed(int('armour', 1), int('health', 7001), int('speed', 3))}</object></template>`,
}
const mapWith = (more = []) =>
  tmx(
    `<objectgroup id="1">${[
      instance(1, listed(int('health', 50), int('loot', 2))),
      instance(2),
      instance(3),
      instance(4, listed(int('speed', 3))),
      ...more,
    ].join('')}</objectgroup>`,
  )
const MAP = mapWith()
const CROWD = mapWith(Array.from({ length: 700 }, (_, i) => instance(5 + i)))

/** In any format, which is told from the text. */
const open = (text = MAP) => openMap(text, FILES)
const valuesOf = (level) => allObjects(level).map(({ properties }) => properties.map(({ value }) => value))
const VALUES = [
  [1, 50, 3, 2],
  [1, 7001, 3],
  [1, 7001, 3],
  [1, 7001, 3],
]

function expectSharing(level) {
  const [first, second, third] = allObjects(level)
  expect(valuesOf(level).slice(0, 4)).toEqual(VALUES)
  expect(second.properties).toBe(third.properties)
  expect(first.properties[0]).toBe(second.properties[0])
  expect(first.kept.tiled.inherited).toBe(second.kept.tiled.inherited)
}

test('instances share their template when read, and after crossing from a worker', async () => {
  const { level } = await open()
  expectSharing(level)
  expectSharing(partsToLevel(structuredClone(levelToParts(level))))
})

test('a few instances leave .belfry at its first version, and come back with their overrides', async () => {
  const { level, save } = await open()
  const { text } = await save(level, '/game/map.belfry')
  expect(JSON.parse(text).version).toBe(1)
  const again = await open(text)
  expect(valuesOf(again.level)).toEqual(VALUES)
  expect((await again.save(again.level, '/game/map.belfry')).text).toBe(text)
  expect((await again.save(again.level, '/game/map.tmx')).text).toBe((await save(level)).text)
})

test('.belfry holds a crowd’s template once, and gives back the map with its overrides', async () => {
  const { level, save } = await open(CROWD)
  const { text } = await save(level, '/game/map.belfry')
  expect(JSON.parse(text).version).toBe(3)
  expect(text.match(/"value": 7001/g)).toHaveLength(1)
  const again = await open(text)
  expectSharing(again.level)
  expect((await again.save(again.level, '/game/map.belfry')).text).toBe(text)
  expect((await again.save(again.level, '/game/map.tmx')).text).toBe((await save(level)).text)
})

test('an instance that has lost or reordered properties comes back from .belfry as it was', async () => {
  const { level, save } = await open(CROWD)
  const edited = produce(level, ({ layers: [{ objects }] }) => {
    objects[1].properties.shift()
    objects[3].properties.reverse()
  })
  const again = await open((await save(edited, '/game/map.belfry')).text)
  expect(allObjects(again.level)).toEqual(allObjects(edited))
})

test('a wrong entry among the templates is named', async () => {
  const { level, save } = await open(CROWD)
  const text = (await save(level, '/game/map.belfry')).text.replace('"value": 7001', '"value": "x"')
  await expect(open(text)).rejects.toThrow(/templates\[0]\.properties\[1]\.value/)
})

test('level JSON gives a game every property, and keeps an override that equals the template', async () => {
  const { text } = await writeAs((await open()).level, 'level', { path: '/game/map.json' })
  expect(JSON.parse(text).layers[0].objects[2].properties).toEqual({ armour: 1, health: 7001, speed: 3 })
  const again = await open(text)
  expect((await again.save(again.level, '/game/map.tmx')).text).toContain(int('speed', 3))
})

test('recovery holds a template once, and an edit costs only itself', async () => {
  const { level } = await open()
  const nothing = { grids: new Map() }
  const moved = produce(level, (draft) => void (draft.layers[0].objects[2].x = 99))
  const first = finishJob(findChange(nothing, partsToKeep(level)))
  const second = finishJob(findChange(partsToKeep(level), partsToKeep(moved)))
  expect(first.patch.match(/"value":7001/g)).toHaveLength(1)
  expect(second.patch).not.toMatch('health')
  const restored = levelOfKeptParts(applyChange(applyChange(nothing, first), second))
  expectSharing(restored)
  expect(allObjects(restored)).toEqual(allObjects(moved))
})
