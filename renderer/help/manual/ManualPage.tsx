import { slug } from 'github-slugger'
import Markdown from 'markdown-to-jsx/react'
import { basename } from 'pathe'
import { useLayoutEffect, useRef, type ComponentProps, type ReactNode } from 'react'
import { pageOf, PAGES, PICTURES, placeOfLink, type Place } from './pages'
import styles from './manual.module.css'

interface Way {
  readonly page: string
  readonly goTo: (place: Place) => void
}

/** The window goes to no other address, so a link that leaves the manual is plain text. */
function Link({ href = '', children, page, goTo }: ComponentProps<'a'> & Way): ReactNode {
  const place = placeOfLink(href, page)
  if (!place) return children
  return (
    <a
      href={href}
      onClick={(event) => {
        event.preventDefault()
        goTo(place)
      }}
    >
      {children}
    </a>
  )
}

function Picture({ src = '', alt }: ComponentProps<'img'>): ReactNode {
  return <img src={PICTURES.get(basename(src))} alt={alt} />
}

export function ManualPage({ place, goTo }: { readonly place: Place } & Pick<Way, 'goTo'>): ReactNode {
  const [page, anchor] = [pageOf(place), place.split('#')[1]]
  const scroller = useRef<HTMLElement>(null)
  useLayoutEffect(() => {
    const element = scroller.current!
    const show = (): void => element.querySelector(`:is(h2, h3)[id="${anchor}"]`)?.scrollIntoView()
    element.scrollTop = 0
    show()
    // Pictures push the heading down as they arrive.
    element.addEventListener('load', show, { capture: true })
    return () => element.removeEventListener('load', show, { capture: true })
  }, [page, anchor])
  const overrides = { a: { component: Link, props: { page, goTo } }, img: Picture }
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keys must reach it.
    <article ref={scroller} className={styles.page} aria-label="Page" tabIndex={0} data-autofocus>
      <Markdown
        key={page}
        options={{ overrides, slugify: (text) => slug(text), disableParsingRawHTML: true }}
      >
        {PAGES.get(page)!}
      </Markdown>
    </article>
  )
}
