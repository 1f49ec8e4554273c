import { CircleCheck, CircleX, TriangleAlert } from 'lucide-react'
import { join } from 'pathe'
import { useEffect, useState, type ReactNode } from 'react'
import { formatById } from '../../../shared/formats/formats'
import { countOf } from '../../../shared/formats/phrases'
import type { Level } from '../../../shared/level/level'
import { brokenLinks } from '../../../shared/project/brokenLinks'
import { session } from '../../bridge/bridge'
import type { ExportChoices } from '../../editor/documents/levelDocument'
import type { Editor } from '../../editor/Editor'
import { useEditor } from '../../editor/useEditor'
import { suggestedPath } from '../filePaths'
import { lossesInWorker } from '../worker/inWorker'
import { asksForShadows, requestFor, type Choices } from './exportChoices'
import { prepareProjectExport, trialProjectPath } from './exportProject'
import styles from '../files.module.css'

interface Trial {
  readonly choices: Choices
  readonly brokenLinks?: readonly string[]
  readonly losses?: readonly string[]
  readonly problem?: string
}

function trialPath(editor: Editor, { format }: ExportChoices): string {
  const document = editor.document
  const path = suggestedPath(document, `export.${formatById(format).extensions[0]}`)
  return document.file ? path : join(session().roots[0] ?? '/', path)
}

function Outcome({ choices, losses = [], problem }: Trial): ReactNode {
  if (problem) {
    return (
      <p className={styles.verdict}>
        <CircleX size={16} color="var(--danger)" /> This can't be exported: {problem}.
      </p>
    )
  }
  if (losses.length === 0) {
    return (
      <p className={styles.verdict}>
        <CircleCheck size={16} color="var(--success)" />
        {asksForShadows(choices.format) ? 'Ready to export.' : 'Nothing is left out.'}
      </p>
    )
  }
  return (
    <>
      <p className={styles.verdict}>
        <TriangleAlert size={16} color="var(--warning)" /> This format leaves out:
      </p>
      <ul className={styles.losses}>
        {losses.map((loss) => (
          <li key={loss}>{loss}</li>
        ))}
      </ul>
    </>
  )
}

function BrokenLinks({ brokenLinks = [] }: Trial): ReactNode {
  return (
    brokenLinks.length > 0 && (
      <>
        <p className={styles.verdict}>
          <TriangleAlert size={16} color="var(--warning)" />{' '}
          {countOf(brokenLinks.length, 'link leads', 'links lead')} nowhere:
        </p>
        <ul className={styles.losses}>
          {brokenLinks.map((link, index) => (
            <li key={index}>{link.replace('Broken link in', 'In')}</li>
          ))}
        </ul>
      </>
    )
  )
}

async function tryExport(
  editor: Editor,
  level: Level,
  choices: Choices,
  path: string,
  signal: AbortSignal,
): Promise<Trial> {
  if (choices.isWhole) {
    const { losses, brokenLinks } = await prepareProjectExport(editor, choices, path, {
      signal,
      progress() {},
    })
    return { choices, losses, brokenLinks }
  }
  const { levelId } = editor.document
  const losses = await lossesInWorker(level, requestFor(choices, path), signal)
  return {
    choices,
    losses,
    brokenLinks: levelId === undefined ? [] : await brokenLinks(editor.project.source, [levelId]),
  }
}

/** Tries the export without writing it, and says what would be dropped. */
export function ExportPreview({
  level,
  choices,
}: {
  readonly level: Level
  readonly choices: Choices
}): ReactNode {
  const editor = useEditor()
  const [trial, setTrial] = useState<Trial | null>(null)
  useEffect(() => {
    const controller = new AbortController()
    const path = choices.isWhole ? trialProjectPath(editor, choices) : trialPath(editor, choices)
    const inDialogWords = (message: string): string =>
      message.replace(`${path}: `, '').replace('--scale', 'a scale of')
    tryExport(editor, level, choices, path, controller.signal).then(
      (tried) => controller.signal.aborted || setTrial(tried),
      (error: Error) =>
        controller.signal.aborted || setTrial({ choices, problem: inDialogWords(error.message) }),
    )
    return () => controller.abort()
  }, [level, choices, editor])
  const isCurrent = trial?.choices === choices
  return (
    <output className={styles.preview} aria-label="What is left out" aria-busy={!isCurrent}>
      {isCurrent ? <Outcome {...trial} /> : <p className={styles.aside}>Checking…</p>}
      {isCurrent && <BrokenLinks {...trial} />}
    </output>
  )
}
