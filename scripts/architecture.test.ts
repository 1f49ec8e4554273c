import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'pathe'
import { describe, expect, test } from 'vitest'
import { VIEW_IDS } from '../shared/views/viewId'

/** Lowest first: a folder imports only from those before it. A dot stands for the files beside the folders. */
const ORDERS = {
  shared: '. level project views shadows draw play edit mend formats bridge recovery merge samples game',
  'shared/edit':
    'layers cells tilesets terrain rules ruleMaking derived paint heights objects levels selection playable seams project',
  electron: 'files userData service browser launcher main preload cli script',
  renderer:
    'widgets runtime bridge styles editor files recovery tiles properties painting heights selection objects clipboard tilesets rules levels tower project layers conflicts motion play advice playable world canvas history minimap help shell app .',
}

const ROOT = join(import.meta.dirname, '..')
const read = (file) => readFileSync(join(ROOT, file), 'utf8')
const sourcesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .map((file) => join(folder, file))
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|\/testing\//.test(file))

describe.each(Object.entries(ORDERS))('in %s', (top, order) => {
  const rankOf = (path) => {
    const [folder, inside] = path.slice(top.length + 1).split('/')
    return order.split(' ').indexOf(inside ? folder : '.')
  }

  test('every folder has its place in the order', () => {
    expect(sourcesIn(top).filter((file) => rankOf(file) < 0)).toEqual([])
  })

  test('imports point one way', () => {
    const upward = sourcesIn(top).flatMap((file) =>
      [...read(file).matchAll(/(?:from |import[ (])'(\..*?)'/g)]
        .map(([, target]) => join(dirname(file), target))
        .filter((target) => target.startsWith(`${top}/`) && rankOf(target) > rankOf(file))
        .map((target) => `${file} imports ${target}`),
    )
    expect(upward).toEqual([])
  })
})

test('only shared/views tells views apart by name', () => {
  const name = `(${VIEW_IDS.join('|')})`
  const view = String.raw`view(Id|\.id|Of\(.*\))?`
  const byName = new RegExp(
    [
      String.raw`${view} [!=]== ('${name}'|ownViewOf)`,
      String.raw`switch \(.*${view}\)`,
      String.raw`\.includes\('${name}'\)`,
    ].join('|'),
    'i',
  )
  const found = ['shared', 'electron', 'renderer']
    .flatMap(sourcesIn)
    .filter((file) => !file.startsWith('shared/views/'))
    .flatMap((file) =>
      read(file)
        .split('\n')
        .flatMap((line) => (byName.test(line) ? `${file}: ${line.trim()}` : [])),
    )
  expect(found).toEqual([])
})
