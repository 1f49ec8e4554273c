import { FolderOpen } from 'lucide-react'
import { basename, dirname, extname, join, resolve } from 'pathe'
import { useMemo, useRef, useState, type ReactNode } from 'react'
import { matchesFilter, withExtension } from '../../../shared/bridge/fileFilters'
import type { FileFilter } from '../../../shared/bridge/methods'
import type { Folder, FolderEntry } from '../../../shared/bridge/results'
import { InputError } from '../../../shared/InputError'
import { ask } from '../../widgets/ask'
import { Button } from '../../widgets/Button'
import { Dialog } from '../../widgets/Dialog'
import { openDialog, type DialogProps } from '../../widgets/dialogs'
import { Empty } from '../../widgets/Empty'
import { Select } from '../../widgets/Select'
import { TextField } from '../../widgets/TextField'
import { bridge } from '../bridge'
import { EntryList } from './EntryList'
import { FolderBar, NewFolderDialog } from './FolderBar'
import { rememberFolder } from './startFolder'
import styles from './FilePicker.module.css'

export interface PickerRequest {
  readonly title: string
  readonly mode: 'open' | 'openMany' | 'save'
  readonly filters: readonly FileFilter[]
  readonly start: Folder
  readonly name: string
}

export interface Picked {
  readonly paths: string[]
  readonly filter: FileFilter | undefined
}

const byName = new Intl.Collator(undefined, { numeric: true })

function shownEntries({ entries }: Folder, filter: FileFilter | undefined): FolderEntry[] {
  return entries
    .filter(({ name, isFolder }) => isFolder || !filter || matchesFilter(name, filter))
    .sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || byName.compare(a.name, b.name))
}

/** Throws if the file can't be opened. */
async function confirmOpening(path: string): Promise<void> {
  if ((await bridge.fileStamp({ path })) === null)
    throw new InputError(`There is no file “${basename(path)}”.`)
}

/** False if the user would rather keep the file that is there. Throws if nothing can be saved there. */
async function confirmSaving(path: string): Promise<boolean> {
  await bridge.listFolder({ path: dirname(path) })
  if ((await bridge.fileStamp({ path })) === null) return true
  const answer = await ask({
    title: `Replace “${basename(path)}”?`,
    message: 'A file of this name is already in the folder.',
    buttons: [
      { id: 'cancel', label: 'Cancel' },
      { id: 'replace', label: 'Replace', variant: 'danger' },
    ],
  })
  return answer === 'replace'
}

/** The browser shell's stand-in for the system's open and save dialogs. */
export function FilePicker(props: PickerRequest & DialogProps<Picked>): ReactNode {
  const { title, mode, filters, close } = props
  const saving = mode === 'save'
  const [folder, setFolder] = useState(props.start)
  const [name, setName] = useState(props.name)
  const [filter, setFilter] = useState(
    filters.find((each) => saving && matchesFilter(name, each)) ?? filters[0],
  )
  const [selected, setSelected] = useState<readonly FolderEntry[]>([])
  const [problem, setProblem] = useState('')
  const entries = useMemo(() => shownEntries(folder, filter), [folder, filter])

  const isChoosing = useRef(false)

  function attempt(work: Promise<void>): void {
    setProblem('')
    work.catch((error: Error) => setProblem(error.message))
  }

  /** One at a time, or a double click would ask each question twice. */
  function choose(work: () => Promise<void>): void {
    if (isChoosing.current) return
    isChoosing.current = true
    attempt(work().finally(() => (isChoosing.current = false)))
  }

  async function visit(path: string): Promise<void> {
    setFolder(await bridge.listFolder({ path }))
    setSelected([])
    if (!saving) setName('')
  }

  async function makeFolder(): Promise<void> {
    const folderName = await openDialog<string>(NewFolderDialog)
    if (!folderName) return
    await bridge.makeFolder({ path: join(folder.path, folderName) })
    await visit(join(folder.path, folderName))
  }

  function finish(paths: string[]): void {
    rememberFolder(dirname(paths[0]!))
    close({ paths, filter })
  }

  async function choosePath(path: string): Promise<void> {
    if (saving) {
      const named = withExtension(path, filters, filter)
      if (await confirmSaving(named)) finish([named])
    } else {
      await confirmOpening(path)
      finish([path])
    }
  }

  async function chooseEntries(chosen: readonly FolderEntry[]): Promise<void> {
    const files = chosen.filter(({ isFolder }) => !isFolder).map((file) => join(folder.path, file.name))
    if (files.length > 1) finish(files)
    else if (files[0]) await choosePath(files[0])
    else if (chosen[0]) await visit(join(folder.path, chosen[0].name))
  }

  async function chooseTyped(): Promise<void> {
    if (!name.trim())
      return setProblem(saving ? 'Type a name for the file.' : 'Choose a file, or type its name.')
    const path = resolve(folder.path, name.trim())
    const typedFolder = await bridge.listFolder({ path }).catch(() => null)
    if (!typedFolder) return choosePath(path)
    setFolder(typedFolder)
    setName(props.name)
  }

  function select(chosen: readonly FolderEntry[]): void {
    const files = chosen.filter(({ isFolder }) => !isFolder)
    setSelected(chosen)
    if (files.length > 0 || !saving) setName(files.map((file) => file.name).join(', '))
  }

  function changeFilter(next: FileFilter | undefined): void {
    setFilter(next)
    select([])
    if (!saving || !next || !name || matchesFilter(name, next)) return
    setName(withExtension(name.slice(0, name.length - extname(name).length), [next]))
  }

  return (
    <Dialog
      title={title}
      width={620}
      onSubmit={() => choose(() => (selected.length > 0 ? chooseEntries(selected) : chooseTyped()))}
      footer={
        <>
          <p className={styles.problem} role="alert">
            {problem}
          </p>
          <Button onClick={() => close()}>Cancel</Button>
          <Button type="submit" variant="primary">
            {saving && !selected[0]?.isFolder ? 'Save' : 'Open'}
          </Button>
        </>
      }
    >
      <FolderBar
        folder={folder}
        onVisit={(path) => attempt(visit(path))}
        onNewFolder={saving ? () => attempt(makeFolder()) : undefined}
      />
      <div className={styles.well}>
        <EntryList
          entries={entries}
          selected={selected}
          multiple={mode === 'openMany'}
          onSelect={select}
          onActivate={(chosen) => choose(() => chooseEntries(chosen))}
          onUp={() => folder.path !== folder.root && attempt(visit(dirname(folder.path)))}
        />
        {entries.length === 0 && (
          <div className={styles.empty}>
            <Empty icon={FolderOpen} title="No files of this type here">
              {saving ? 'Type a name below to save in this folder.' : 'Try another folder or file type.'}
            </Empty>
          </div>
        )}
      </div>
      <div className={styles.row}>
        <TextField
          label="File name"
          placeholder="File name"
          data-autofocus
          value={name}
          onInput={() => setSelected([])}
          onCommit={setName}
        />
        {filters.length > 1 && (
          <Select
            label="File type"
            width={210}
            value={filter}
            options={filters.map((each) => ({ value: each, label: each.name }))}
            onChange={changeFilter}
          />
        )}
      </div>
    </Dialog>
  )
}
