/** The manual's text, as docs/ has it. Its README is the table of contents. */
import { slug } from 'github-slugger'
import { basename } from 'pathe'

const byName = (files: Record<string, string>): Map<string, string> =>
  new Map(Object.entries(files).map(([path, content]) => [basename(path, '.md'), content]))

export const PAGES = byName(
  import.meta.glob<string>('../../../docs/*.md', { query: '?raw', import: 'default', eager: true }),
)

export const PICTURES = byName(
  import.meta.glob<string>('../../../docs/images/*.webp', { query: '?url', import: 'default', eager: true }),
)

export const CONTENTS_PAGE = 'README'

/** A page's name, and after `#` a heading's anchor. */
export type Place = string

export const pageOf = (place: Place): string => place.split('#')[0]!

/** Where a link on a page leads, if that is in the manual. */
export function placeOfLink(href: string, from: string): Place | undefined {
  const place = href.startsWith('#') ? from + href : href.replace(/\.md(?=#|$)/, '')
  return PAGES.has(pageOf(place)) ? place : undefined
}

export interface Listed {
  readonly place: Place
  readonly title: string
  readonly group: string
}

interface Section extends Listed {
  readonly text: string
}

/** `group` is the page's title. */
export function sectionsOf(page: string): Section[] {
  const parts = PAGES.get(page)!
    .replaceAll(/^```[^]*?^```/gm, (code) => code.replaceAll('\n#', '\n #'))
    .split(/^#+ /m)
    .slice(1)
  const titles = parts.map((text) => text.split(/\r?\n/)[0]!.replaceAll('`', ''))
  return parts.map((text, i) => ({
    place: `${page}#${slug(titles[i]!)}`,
    title: titles[i]!,
    group: titles[0]!,
    text,
  }))
}

export const CONTENTS: readonly Listed[] = sectionsOf(CONTENTS_PAGE).flatMap(({ title: group, text }) =>
  [...text.matchAll(/^[-|] \[(.+?)]\((.+?)\)/gm)].flatMap(([, title, href]) => {
    const place = placeOfLink(href!, CONTENTS_PAGE)
    return place ? { place, title: title!, group } : []
  }),
)

/** The sections that hold every word, those that have them in their headings first. */
export function searchManual(query: string): Listed[] {
  const words = query.toLowerCase().split(/\s+/)
  const holds = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word))
  const found = [...new Set(CONTENTS.map(({ place }) => pageOf(place)))]
    .flatMap(sectionsOf)
    .filter(({ group, text }) => holds(`${group} ${text}`))
  return found.toSorted((a, b) => Number(holds(b.title)) - Number(holds(a.title)))
}
