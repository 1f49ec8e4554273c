import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join } from 'pathe'
import { expect, test } from 'vitest'
import {
  CONTENTS,
  CONTENTS_PAGE,
  pageOf,
  PAGES,
  PICTURES,
  placeOfLink,
  searchManual,
  sectionsOf,
} from './pages'

const ROOT = join(import.meta.dirname, '../../..')
const PLACES = new Set(
  [...PAGES.keys()].flatMap((page) => [page, ...sectionsOf(page).map(({ place }) => place)]),
)
const linksIn = (text) =>
  [...text.replaceAll(/```[^]*?```|`.*?`/g, '').matchAll(/]\((.+?)\)/g)].map(([, href]) => href)

test('every link and picture in the manual leads somewhere', () => {
  const leads = (href, page) =>
    href.startsWith('images/')
      ? PICTURES.has(basename(href))
      : href.startsWith('https://') ||
        (href.startsWith('../')
          ? existsSync(join(ROOT, 'docs', pageOf(href)))
          : PLACES.has(placeOfLink(href, page)))
  const broken = [...PAGES].flatMap(([page, text]) =>
    linksIn(text).flatMap((href) => (leads(href, page) ? [] : `${page}: ${href}`)),
  )
  expect(broken).toEqual([])
})

test.each(['README.md', 'CHANGELOG.md'])('every link from %s into the manual leads somewhere', (file) => {
  const links = linksIn(readFileSync(join(ROOT, file), 'utf8')).filter((href) => href.startsWith('docs/'))
  const leads = (href) => PLACES.has(placeOfLink(href.slice(5), '')) || existsSync(join(ROOT, href))
  expect(links.filter((href) => !leads(href))).toEqual([])
})

test('the contents list every page', () => {
  const listed = new Set([CONTENTS_PAGE, ...CONTENTS.map(({ place }) => pageOf(place))])
  expect([...PAGES.keys()].filter((page) => !listed.has(page))).toEqual([])
})

test('every picture is shown, and together they suit the package', () => {
  const shown = new Set([...PAGES.values()].flatMap(linksIn).map((href) => basename(href)))
  const names = [...PICTURES.keys()]
  expect(names.filter((name) => !shown.has(name))).toEqual([])
  const bytes = names.reduce((sum, name) => sum + statSync(join(ROOT, 'docs/images', name)).size, 0)
  expect(bytes).toBeLessThan(350_000)
})

test('every place that the editor opens is in the manual', () => {
  const sources = readdirSync(join(ROOT, 'renderer'), { recursive: true }).filter((file) =>
    file.endsWith('.tsx'),
  )
  const ofDialogs = sources.flatMap((file) =>
    [...readFileSync(join(ROOT, 'renderer', file), 'utf8').matchAll(/\bhelp(?:="|: ')(.+?)["']/g)].map(
      ([, place]) => place,
    ),
  )
  const atHand = readFileSync(join(import.meta.dirname, 'placeAtHand.ts'), 'utf8')
  const named = [...ofDialogs, ...[...atHand.matchAll(/(?:return|[?:]) '(.+?)'/g)].map(([, place]) => place)]
  expect(named.length).toBeGreaterThan(10)
  expect(named.filter((place) => !PLACES.has(place))).toEqual([])
})

test('a search puts first the sections that are headed by its words', () => {
  expect(searchManual('World FILE')[0].title).toBe('The world file')
  expect(searchManual('xyzzy')).toEqual([])
})
