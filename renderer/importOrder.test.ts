import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'pathe'
import { expect, test } from 'vitest'

/** Lowest first. A folder imports only from those before it. */
const FOLDERS =
  'widgets bridge styles editor files recovery tiles properties painting selection objects tilesets levels layers conflicts play canvas history minimap help shell app'.split(
    ' ',
  )

const rankOf = (path) => FOLDERS.indexOf(path.split('/')[0])

const sources = readdirSync(import.meta.dirname, { recursive: true })
  .map((file) => join(file))
  .filter((file) => /\/.*\.tsx?$/.test(file) && !/\.test\.|\/testing\//.test(file))

test('every folder has its place in the order', () => {
  expect(sources.filter((file) => rankOf(file) < 0)).toEqual([])
})

test('imports point one way', () => {
  const upward = sources.flatMap((file) =>
    [...readFileSync(join(import.meta.dirname, file), 'utf8').matchAll(/(?:from |import\()'(\..*)'/g)]
      .map(([, target]) => join(dirname(file), target))
      .filter((target) => rankOf(target) > rankOf(file))
      .map((target) => `${file} imports ${target}`),
  )
  expect(upward).toEqual([])
})
