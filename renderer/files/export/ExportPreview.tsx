import { CircleCheck, CircleX, TriangleAlert } from 'lucide-react'
import { join } from 'pathe'
import { useEffect, useState, type ReactNode } from 'react'
import { formatById } from '../../../shared/formats/formats'
import type { Level } from '../../../shared/level/level'
import { session } from '../../bridge/bridge'
import type { ExportChoices } from '../../editor/documents/levelDocument'
import type { Editor } from '../../editor/Editor'
import { useEditor } from '../../editor/useEditor'
import { suggestedPath } from '../filePaths'
import { lossesInWorker } from '../worker/inWorker'
import { requestFor } from './exportChoices'
import styles from '../files.module.css'

interface Trial {
  readonly choices: ExportChoices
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
        <CircleX size={16} className={styles.danger} /> This can't be exported: {problem}.
      </p>
    )
  }
  if (losses.length === 0) {
    return (
      <p className={styles.verdict}>
        <CircleCheck size={16} className={styles.success} />
        {formatById(choices.format).loadReader ? 'Nothing is left out.' : 'Ready to export.'}
      </p>
    )
  }
  return (
    <>
      <p className={styles.verdict}>
        <TriangleAlert size={16} className={styles.warning} /> This format leaves out:
      </p>
      <ul className={styles.losses}>
        {losses.map((loss) => (
          <li key={loss}>{loss}</li>
        ))}
      </ul>
    </>
  )
}

/** Tries the export without writing it, and says what would be dropped. */
export function ExportPreview({
  level,
  choices,
}: {
  readonly level: Level
  readonly choices: ExportChoices
}): ReactNode {
  const editor = useEditor()
  const [trial, setTrial] = useState<Trial | null>(null)
  useEffect(() => {
    const controller = new AbortController()
    const path = trialPath(editor, choices)
    const inDialogWords = (message: string): string =>
      message.replace(`${path}: `, '').replace('--scale', 'a scale of')
    lossesInWorker(level, requestFor(choices, path), controller.signal).then(
      (losses) => setTrial({ choices, losses }),
      (error: Error) =>
        controller.signal.aborted || setTrial({ choices, problem: inDialogWords(error.message) }),
    )
    return () => controller.abort()
  }, [level, choices, editor])
  const isCurrent = trial?.choices === choices
  return (
    <output className={styles.preview} aria-label="What is left out" aria-busy={!isCurrent}>
      {isCurrent ? <Outcome {...trial} /> : <p className={styles.aside}>Checking…</p>}
    </output>
  )
}
