import { describe, expect, test } from 'vitest'
import { retype, sameValue } from '../edit/objects/propertyValues'
import { withFields } from '../edit/tilesets/withFields'
import { finishJob } from '../job'
import { exactNumber } from '../level/exactNumber'
import { levelToParts, partsToLevel } from '../level/levelParts'
import { mergeLevels } from '../merge/mergeLevels'
import { applyChange, findChange } from '../recovery/change'
import { levelFromRows } from '../testing/levelFromRows'
import { exactJson, parseExactJson } from './json/exactJson'
import { readFrom, writeAs } from './testing/memoryHost'
import { openMap, tmx } from './tiled/testing/project'

const ID = 76561198012345677n
const int = (name, value) => ({ name, type: 'int', value })
const PROPERTIES = [
  int('steamId', ID),
  int('negative', -9007199254740993n),
  int('printable', 76561198012345680),
  int('long', 10n ** 40n + 1n),
  { name: 'text', type: 'string', value: `: ${ID}` },
  { name: 'owner', type: 'class', value: [int('id', ID)] },
  { name: 'friends', type: 'list', value: [{ type: 'int', value: ID + 1n }] },
]
const levelWith = (properties) => levelFromRows(['#.'], { properties })

async function through(level, ...formats) {
  let text = ''
  for (const format of formats) {
    ;({ text } = await writeAs(level, format))
    ;({ level } = await readFrom(text))
  }
  return { level, text }
}

test.each([
  ['9007199254740991', 9007199254740991],
  ['9007199254740993', 9007199254740993n],
  ['+76561198012345677.0', ID],
  ['100000000000000000000', 1e20],
  ['1e30', 1e30],
  ['0.30000000000000004', 0.1 + 0.2],
])('%s has one form', (text, value) => expect(exactNumber(text)).toBe(value))

test('exact JSON differs from plain JSON only in large whole numbers', () => {
  const text = `{"__proto__":[null,true,-1.5,{}],"a":"${ID}","${ID}":[${ID},-${ID}]}`
  expect(exactJson(parseExactJson(text))).toBe(text)
  expect(() => parseExactJson(`[${ID},]`)).toThrow(SyntaxError)
})

describe.each(['belfry', 'level', 'tmx', 'tmj'])('through %s', (format) => {
  test('properties and the defaults of types keep every digit', async () => {
    const objectTypes = [{ name: 'Hero', color: '#000000', cell: 0, role: 'none', properties: PROPERTIES }]
    const { level } = await through({ ...levelWith(PROPERTIES), objectTypes }, format)
    expect(level).toMatchObject({ properties: PROPERTIES, objectTypes })
  })
})

test.each(['level', 'tmj', 'tower'])('an unknown key of %s keeps every digit', async (format) => {
  const { text } = await writeAs(levelWith([]), format)
  const { level } = await readFrom(text.replace('{', `{ "steamId": ${ID}, "ids": [{ "a": -${ID} }],`))
  for (const way of [[format], ['belfry', format]]) {
    const saved = parseExactJson((await through(level, ...way)).text)
    expect(saved).toMatchObject({ steamId: ID, ids: [{ a: -ID }] })
  }
})

test('a key that they add to a tower file is merged exactly', async () => {
  const { text } = await writeAs(levelWith([]), 'tower')
  const base = (await readFrom(text)).level
  const theirs = (await readFrom(text.replace('{', `{ "steamId": ${ID},`))).level
  const ours = (await readFrom(text.replace('{', '{ "ours": 1,'))).level
  const merged = await writeAs(mergeLevels(base, ours, theirs).level, 'tower')
  expect(parseExactJson(merged.text)).toMatchObject({ steamId: ID, ours: 1 })
})

test('an instance that overrides only the last digit of its template keeps it', async () => {
  const property = (value) => `<properties><property name="id" type="int" value="${value}"/></properties>`
  const { level, save } = await openMap(tmx('<objectgroup><object template="a.tx"/></objectgroup>'), {
    '/game/a.tx': `<template><object>${property(ID)}</object></template>`,
  })
  expect((await save(level)).text).not.toContain('<property')
  const [layer] = level.layers
  const objects = [{ ...layer.objects[0], properties: [int('id', ID + 1n)] }]
  expect((await save({ ...level, layers: [{ ...layer, objects }] })).text).toContain(`value="${ID + 1n}"`)
})

test('a merge sees a change in the last digit', async () => {
  const [base, next, other] = await Promise.all(
    [ID, ID + 1n, ID + 2n].map(async (id) => (await through(levelWith([int('id', id)]), 'belfry')).level),
  )
  expect(mergeLevels(base, base, next).level.properties).toEqual([int('id', ID + 1n)])
  expect(mergeLevels(base, other, next).conflicts).toHaveLength(1)
})

test('the recovery log keeps every digit', () => {
  const plain = levelWith(PROPERTIES)
  const level = { ...plain, layers: plain.layers.map((layer) => ({ ...layer, kept: { other: ID } })) }
  const nothing = { grids: new Map() }
  const restored = partsToLevel(applyChange(nothing, finishJob(findChange(nothing, levelToParts(level)))))
  expect([restored.properties, restored.layers[0].kept]).toEqual([PROPERTIES, { other: ID }])
})

test('edits keep and compare every digit', () => {
  const text = retype(int('id', ID), 'string')
  expect([text.value, retype(text, 'int').value]).toEqual([`${ID}`, ID])
  expect(sameValue(int('id', ID), int('id', ID + 1n))).toBe(false)
  expect(withFields({ properties: [] }, { properties: PROPERTIES }).properties).toBe(PROPERTIES)
})
