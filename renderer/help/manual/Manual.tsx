import { ArrowLeft, Search } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { groupBy } from '../../../shared/plainValues'
import { Dialog } from '../../widgets/Dialog'
import { Empty } from '../../widgets/Empty'
import { IconButton } from '../../widgets/IconButton'
import { TextField } from '../../widgets/TextField'
import { ManualPage } from './ManualPage'
import { CONTENTS, pageOf, searchManual, type Listed, type Place } from './pages'
import styles from './manual.module.css'

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' })
}

export function Manual({ first }: { readonly first: Place }): ReactNode {
  const [visited, setVisited] = useState([first])
  const [search, setSearch] = useState('')
  const place = visited.at(-1)!
  const goTo = (next: Place): void => setVisited(next === place ? visited : [...visited, next])
  const listed = search.trim() ? searchManual(search.trim()) : CONTENTS
  const isShown = (entry: Listed): boolean => [place, pageOf(place)].includes(entry.place)
  return (
    <Dialog title="Manual" width={1080}>
      <div className={styles.manual}>
        <div className={styles.side}>
          <div className={styles.finder}>
            <IconButton
              label="Back"
              icon={ArrowLeft}
              disabled={visited.length === 1}
              onClick={() => setVisited(visited.slice(0, -1))}
            />
            <TextField
              label="Search the manual"
              placeholder="Search"
              prefix={<Search size={14} display="block" />}
              value={search}
              onChange={({ target }) => setSearch(target.value)}
              onCommit={setSearch}
            />
          </div>
          <nav className={styles.contents} aria-label="Contents">
            {[...groupBy(listed, ({ group }) => group)].map(([group, entries]) => (
              <section key={group}>
                <h3>{group}</h3>
                {entries.map((entry) => (
                  <button
                    key={entry.place}
                    ref={isShown(entry) ? reveal : undefined}
                    type="button"
                    aria-current={isShown(entry) && 'page'}
                    onClick={() => goTo(entry.place)}
                  >
                    {entry.title}
                  </button>
                ))}
              </section>
            ))}
            {listed.length === 0 && <Empty title="No page has that">Try fewer words.</Empty>}
          </nav>
        </div>
        <ManualPage place={place} goTo={goTo} />
      </div>
    </Dialog>
  )
}
