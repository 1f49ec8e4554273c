import type { Remote } from 'comlink'
import { shallow } from 'zustand/shallow'
import type { LiveCheck, Report } from '../../shared/play/check/LiveCheck'
import type { ReachShades } from '../../shared/play/check/reachShades'
import { LONE_LEVEL } from '../../shared/play/progress/devices'
import { defineState } from '../editor/defineState'
import { documentsState } from '../editor/documents/Documents'
import type { Editor } from '../editor/Editor'
import { projectState } from '../editor/project/projectDocument'
import { reportError } from '../widgets/reportError'
import { CheckedProject, CheckedTab } from './checkedGames'
import { CheckThread } from './CheckThread'

interface CheckState {
  /** The latest findings for the game in front; while `checking`, they are those from before the last edit. */
  readonly report: Report | null
  /** What a slow first check has found so far. */
  readonly soFar: Report | null
  /** The id that the active tab's level has in the report. */
  readonly levelId: string
  readonly reachable: ReachShades | null
  readonly checking: boolean
  /** Of all the game's levels. */
  readonly cellCount: number
  readonly owesSlack: boolean
  readonly worker?: Remote<LiveCheck>
}

export const checkState = defineState<CheckState>(() => ({
  report: null,
  soFar: null,
  levelId: LONE_LEVEL,
  reachable: null,
  checking: true,
  cellCount: 0,
  owesSlack: false,
}))

/** The goals that leave less slack than is owed. They are found after the verdict, and then join its problems. */
export const owedSlackState = defineState<Pick<Report, 'problems'>>(() => ({ problems: [] }))

function withProblems(report: Report, more: Report['problems']): Report {
  const problemCounts = new Map(report.problemCounts)
  for (const { level } of more) problemCounts.set(level, (problemCounts.get(level) ?? 0) + 1)
  const problemCount = report.problemCount + more.length
  return { ...report, problems: report.problems.concat(more), problemCount, problemCounts }
}

/** Checks the active level after every edit, or the whole project if it is one of its levels. Each has its own worker. */
export function startLiveCheck(editor: Editor): void {
  const tab = new CheckThread(new CheckedTab(editor), publish)
  let project: { readonly game: CheckedProject; readonly thread: CheckThread } | null = null

  function threadInFront(): CheckThread {
    const isProject = editor.get(projectState).isInFront || editor.document.levelId !== undefined
    return (isProject && project?.thread) || tab
  }

  let joined: { readonly parts: readonly unknown[]; readonly report: Report } | null = null

  function reportOf({ report, feed }: CheckThread): Report | null {
    const { problems } = editor.get(owedSlackState)
    if (!report || !feed.owesSlack || problems.length === 0) return report
    const parts = [report, problems]
    if (!joined || !shallow(parts, joined.parts)) joined = { parts, report: withProblems(report, problems) }
    return joined.report
  }

  function publish(): void {
    const { checking, overlay, feed, check: worker } = threadInFront()
    const levelId = editor.document.levelId ?? LONE_LEVEL
    const state = {
      report: reportOf(threadInFront()),
      soFar: threadInFront().soFar,
      cellCount: feed.cellCount,
      owesSlack: feed.owesSlack,
      checking,
      levelId,
      worker,
      reachable: overlay?.id === levelId ? overlay.shades : null,
    }
    if (!shallow<CheckState>(state, editor.get(checkState))) editor.set(checkState, state)
  }

  function update(): void {
    if (project?.game.documentId !== editor.project.document?.id) {
      project?.thread.end()
      const game = editor.project.document && new CheckedProject(editor)
      project = game && { game, thread: new CheckThread(game, publish) }
    }
    threadInFront()
      .show(editor.document.levelId ?? LONE_LEVEL)
      .catch(reportError)
    for (const thread of [tab, project?.thread]) thread?.catchUp().catch(reportError)
    publish()
  }

  editor.watch(owedSlackState, publish)
  editor.watch(documentsState, update)
  editor.watch(projectState, update)
  editor.project.onLevelChanged((id) => {
    project?.game.changed.add(id)
    update()
  })
  update()
}
