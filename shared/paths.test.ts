import { posix } from 'node:path'
import fc from 'fast-check'
import { basename, dirname, extname, join, parse, relative, resolve } from 'pathe'
import { expect, test } from 'vitest'
import { absoluteToStored, storedToAbsolute } from './formats/assets/storedPaths'

const name = fc.constantFrom('a', 'b.png', 'a\\b', '\\', 'c\\', '..\\d', 'e.f\\g')
const path = fc.array(name, { minLength: 1, maxLength: 4 }).map((names) => `/${names.join('/')}`)

test('outside Windows, a backslash is part of a name', () => {
  fc.assert(
    fc.property(path, path, name, (from, to, last) => {
      expect([dirname(to), basename(to), extname(to), parse(to).name]).toEqual([
        posix.dirname(to),
        posix.basename(to),
        posix.extname(to),
        posix.parse(to).name,
      ])
      expect([join(from, last), resolve(from, last), relative(from, to)]).toEqual([
        posix.join(from, last),
        posix.resolve(from, last),
        posix.relative(from, to),
      ])
    }),
  )
})

test('a path with backslashes in its names is read back as it was stored', () => {
  fc.assert(
    fc.property(path, path, (file, art) => {
      expect(storedToAbsolute(absoluteToStored(art, file), file)).toBe(art)
    }),
  )
})

test.each([
  ['..\\art\\a.png', '/odd\\one/maps/a.tmx', '/odd\\one/art/a.png'],
  ['art\\a.png', '/maps/a.tmx', '/maps/art/a.png'],
  ['..\\art/a.png', '/maps/a.tmx', '/art/a.png'],
  ['../art\\a.png', '/maps/a.tmx', '/art/a.png'],
  ['../odd\\one/a.png', '/maps/a.tmx', '/odd\\one/a.png'],
  ['art\\tiles/a.png', 'C:/maps/a.tmx', 'C:/maps/art/tiles/a.png'],
  ['D:\\art\\a.png', '/maps/a.tmx', 'D:/art/a.png'],
  ['..\\a.png', '//server/share/maps/a.tmx', '//server/share/a.png'],
  ['\\\\other\\share\\a.png', 'C:/maps/a.tmx', '//other/share/a.png'],
])('%s in %s is %s', (stored, file, absolute) => {
  expect(storedToAbsolute(stored, file)).toBe(absolute)
})

test('a Windows share keeps its server', () => {
  expect(resolve('//server/share/maps', '..\\a.png')).toBe('//server/share/a.png')
  expect(resolve('C:/maps', '\\\\server\\share\\a.png')).toBe('//server/share/a.png')
})
