import { dirname } from 'pathe'
import { groupBy } from '../../shared/plainValues'
import type { Report } from '../../shared/play/check/LiveCheck'
import type { Problem } from '../../shared/play/check/problem'
import type { LevelEntry } from '../../shared/project/project'
import type { Editor } from '../editor/Editor'
import type { ProjectDocument } from '../editor/project/projectDocument'
import { useEditor, useEditorState } from '../editor/useEditor'
import { checkState } from '../play/liveCheck'

export interface LevelProblems {
  readonly count: number
  /** A long list is cut short. */
  readonly listed: readonly Problem[]
}

const NONE: ReadonlyMap<string, LevelProblems> = new Map()
const known = new WeakMap<Report, ReadonlyMap<string, LevelProblems>>()

/** What the live check last found, by the id of each level that has any problem. */
export function problemsByLevel(editor: Editor): ReadonlyMap<string, LevelProblems> {
  const { report } = editor.get(checkState)
  if (!report) return NONE
  if (!known.has(report)) {
    const groups = [...groupBy(report.problems, ({ level }) => level)]
    const countOf = (id: string): number => report.problemCounts.get(id) ?? 0
    known.set(report, new Map(groups.map(([id, listed]) => [id, { count: countOf(id), listed }])))
  }
  return known.get(report)!
}

export function useProblemsByLevel(): ReadonlyMap<string, LevelProblems> {
  const editor = useEditor()
  return useEditorState(checkState, () => problemsByLevel(editor))
}

/** Why a level can't be read, if it can't, without its file's folder. */
export function faultOf({ faults, file }: ProjectDocument, entry: LevelEntry): string | undefined {
  return faults.get(entry.id)?.replaceAll(`${dirname(entry.file ?? file?.path ?? '')}/`, '')
}
