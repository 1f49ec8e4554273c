import { z } from 'zod'
import type { Point, Rect, Size } from '../../shared/level/geometry'
import { findEntry, type LevelEntry, type Project } from '../../shared/project/project'
import type { Camera } from '../../shared/views/spaces'
import { defineState } from '../editor/defineState'
import type { Editor } from '../editor/Editor'
import { projectState } from '../editor/project/projectDocument'
import { useEditor, useEditorState } from '../editor/useEditor'
import { confined, fitting } from './view/worldCamera'
import { planWorld, type Floor, type WorldPlan } from './view/worldPlan'

interface WorldChoice {
  /** The first world, if no world has this id. */
  readonly worldId: string | null
  readonly floor: Floor
  /** Level ids, the latest last. */
  readonly selected: readonly string[]
}

export const worldState = defineState<WorldChoice>(() => ({ worldId: null, floor: 'all', selected: [] }))

export const worldSettingsState = defineState(() => ({ links: true, neighbours: true }), {
  name: 'world',
  fields: { links: z.boolean(), neighbours: z.boolean() },
})

interface WorldPose {
  /** Without one, the whole world is fitted. */
  readonly pose: (Point & { readonly zoom: number }) | null
  readonly size: Size
}

export const worldPoseState = defineState<WorldPose>(() => ({
  pose: null,
  size: { width: 800, height: 600 },
}))

/** What the pointer is doing. Places are the plan's. */
interface WorldWork {
  readonly hovered: string | null
  /** The project as a move under way would leave it. */
  readonly draft: Project | null
  /** A box that is being drawn: around levels to select, or as a level's new size. */
  readonly band: (Rect & { readonly caption?: string }) | null
}

export const worldWorkState = defineState<WorldWork>(() => ({ hovered: null, draft: null, band: null }))

const memo = defineState<{ last: { inputs: readonly unknown[]; plan: WorldPlan } | null }>(() => ({
  last: null,
}))

export const isWorldShown = (editor: Editor): boolean => editor.get(projectState).isInFront

export const useIsWorldShown = (): boolean =>
  useEditorState(projectState, ({ document, isInFront }) => document !== null && isInFront)

/** The same object until something in it changes. There must be a project. */
export function planOf(editor: Editor): WorldPlan {
  const kept = editor.get(memo)
  const project = editor.project.value ?? kept.last!.plan.project
  const { worldId, floor } = editor.get(worldState)
  const { draft } = editor.get(worldWorkState)
  const inputs = [project, worldId, floor, draft]
  if (!kept.last?.inputs.every((input, i) => input === inputs[i])) {
    const world = project.worlds.find(({ id }) => id === worldId) ?? project.worlds[0]!
    kept.last = { inputs, plan: planWorld(project, world, floor, draft ?? project) }
  }
  return kept.last.plan
}

/** The plan, without following a drag. */
export function usePlan(): WorldPlan {
  useEditorState(projectState, ({ document }) => document?.project)
  useEditorState(worldState)
  return planOf(useEditor())
}

export function cameraOf(editor: Editor): Camera {
  const { pose, size } = editor.get(worldPoseState)
  const { bounds } = planOf(editor)
  return pose ? { ...pose, ...size } : fitting(bounds, size)
}

export function moveWorldCamera(editor: Editor, move: (camera: Camera, bounds: Rect) => Camera): void {
  const { bounds } = planOf(editor)
  const { x, y, zoom } = confined(move(cameraOf(editor), bounds), bounds)
  editor.set(worldPoseState, { pose: { x, y, zoom } })
}

/** Those that are still in the world on show. */
export function selectedEntries(editor: Editor): LevelEntry[] {
  const { project, world } = planOf(editor)
  return editor
    .get(worldState)
    .selected.flatMap((id) => findEntry(project, id) ?? [])
    .filter((entry) => entry.world === world.id)
}

export const selectedIds = (editor: Editor): string[] => selectedEntries(editor).map(({ id }) => id)
