/** Edits that are made from the world view. Each is one step of the project's history. */
import { changeEntries, changeEntry } from '../../shared/edit/project/entries'
import type { Point, Rect } from '../../shared/level/geometry'
import { freePlaceNear, isLinear, newLevelSize, nudged, roundTo, stepIn } from '../../shared/project/arrange'
import { MAIN_WORLD } from '../../shared/project/createProject'
import { laidOut } from '../../shared/project/laidOut'
import { findEntry, type LevelEntry, type Project, type World } from '../../shared/project/project'
import type { Editor } from '../editor/Editor'
import { createLevelAt, duplicateLevel, resizeLevel } from '../project/levelActions'
import { chooseWorld, revealLevel, selectLevels } from './navigate'
import { toWorld } from './view/worldCamera'
import { storeyAt } from './view/worldPlan'
import { cameraOf, moveWorldCamera, planOf, selectedEntries, selectedIds, worldState } from './worldState'

const counted = (verb: string, editor: Editor): string =>
  `${verb} level${selectedIds(editor).length === 1 ? '' : 's'}`

/** Floors move apart as the world grows, and the one that is worked on should hold still. */
async function holdingFloor(
  editor: Editor,
  depth: number | undefined,
  edit: () => Promise<unknown>,
): Promise<void> {
  const shiftNow = (): number | undefined =>
    planOf(editor).storeys.find((storey) => storey.depth === depth)?.shift
  const before = shiftNow()
  await edit()
  const by = (shiftNow() ?? NaN) - (before ?? NaN)
  if (by) moveWorldCamera(editor, (camera) => ({ ...camera, y: camera.y + by }))
}

export function commitMove(editor: Editor, moved: Project): Promise<void> {
  const depth = selectedEntries(editor).at(-1)?.depth
  return holdingFloor(editor, depth, () => editor.project.commit(counted('Move', editor), moved))
}

export function nudgeLevels(editor: Editor, way: Point, far: boolean): Promise<void> {
  return commitMove(editor, nudged(editor.project.value!, selectedIds(editor), way, far))
}

function changeSelected(editor: Editor, change: (entry: LevelEntry) => Partial<LevelEntry>): Project {
  const ids = new Set(selectedIds(editor))
  return changeEntries(editor.project.value!, (entry) => (ids.has(entry.id) ? change(entry) : undefined))
}

/** The view follows the levels. */
async function sendSelected(
  editor: Editor,
  change: (entry: LevelEntry) => Partial<LevelEntry>,
): Promise<void> {
  const ids = selectedIds(editor)
  if (ids.length === 0) return
  await editor.project.commit(counted('Move', editor), changeSelected(editor, change))
  revealLevel(editor, ids.at(-1)!, { amongOthers: true })
  selectLevels(editor, ids)
}

export const moveToFloor = (editor: Editor, floorFor: (depth: number) => number): Promise<void> =>
  sendSelected(editor, ({ depth }) => ({ depth: floorFor(depth) }))

export function moveToWorld(editor: Editor, id: string): Promise<void> {
  let project = editor.project.value!
  const world = project.worlds.find((each) => each.id === id)!
  return sendSelected(editor, (entry) => {
    const fields = { world: id, ...freePlaceNear(project, world, entry.depth, entry) }
    project = changeEntry(project, entry.id, fields)
    return fields
  })
}

export function placeLevel(editor: Editor, id: string, axis: 'x' | 'y', at: number): Promise<void> {
  const { project, world } = planOf(editor)
  const step = world.layout === 'grid' ? stepIn(project, world)[axis === 'x' ? 'width' : 'height'] : 1
  return commitMove(editor, changeEntry(project, id, { [axis]: roundTo(at, step) }))
}

async function revealingNew(editor: Editor, depth: number, add: () => Promise<unknown>): Promise<void> {
  const before = editor.project.value!
  await holdingFloor(editor, depth, add)
  const added = editor.project.value!.levels.filter(({ id }) => !findEntry(before, id)).map(({ id }) => id)
  if (added.length === 0) return
  revealLevel(editor, added.at(-1)!, { amongOthers: true })
  selectLevels(editor, added)
}

/** A new level from the template, with its middle as near as it can be to that of `wanted`. */
export function createLevelNear(editor: Editor, wanted: Rect, depth: number): Promise<void> {
  const { project, world } = planOf(editor)
  const size = newLevelSize(project, world)
  const box = {
    x: wanted.x + (wanted.width - size.width) / 2,
    y: wanted.y + (wanted.height - size.height) / 2,
    ...size,
  }
  const { x, y } = wanted.width > 0 ? wanted : freePlaceNear(project, world, depth, box)
  return revealingNew(editor, depth, () => createLevelAt(editor, { x, y, depth, world: world.id }))
}

/** Beside the selected level, or else in the middle of the view. */
export function createLevelInSight(editor: Editor): Promise<void> {
  const [beside, camera] = [selectedEntries(editor).at(-1), cameraOf(editor)]
  const nothing = { width: 0, height: 0 }
  if (beside) {
    const { project, world } = planOf(editor)
    const { width, height } = newLevelSize(project, world)
    return createLevelNear(
      editor,
      { x: beside.x + beside.width + width / 2, y: beside.y + height / 2, ...nothing },
      beside.depth,
    )
  }
  const middle = toWorld({ x: camera.width / 2, y: camera.height / 2 }, camera)
  const { depth, shift } = storeyAt(planOf(editor), middle)
  return createLevelNear(editor, { x: middle.x, y: middle.y - shift, ...nothing }, depth)
}

export function duplicateSelected(editor: Editor): Promise<void> {
  const entries = selectedEntries(editor)
  return revealingNew(editor, entries.at(-1)!.depth, async () => {
    for (const entry of entries) {
      const { project, world } = planOf(editor)
      const place = freePlaceNear(project, world, entry.depth, { ...entry, x: entry.x + entry.width })
      await duplicateLevel(editor, entry.id, place)
    }
  })
}

export function resizeLevelTo(editor: Editor, { id, depth }: LevelEntry, box: Rect): Promise<void> {
  return holdingFloor(editor, depth, () => resizeLevel(editor, id, box))
}

/** A grid takes each level to its nearest place. */
export function changeWorld(editor: Editor, label: string, fields: Partial<World>): Promise<void> {
  const { project, world } = planOf(editor)
  const changed = { ...world, ...fields }
  const worlds = project.worlds.map((each) => (each === world ? changed : each))
  const axis = changed.layout === 'horizontal' ? 'x' : 'y'
  const inOrder = project.levels
    .filter((entry) => entry.world === world.id)
    .toSorted((a, b) => a[axis] - b[axis])
  // A row begins in the order that the levels lay in.
  const levels =
    isLinear(changed) && !isLinear(world)
      ? project.levels.map((entry) => (entry.world === world.id ? inOrder.shift()! : entry))
      : project.levels
  const snaps = changed.layout === 'grid' && fields.name === undefined
  const next = changeEntries({ ...project, worlds, levels }, ({ world: id, x, y }) =>
    snaps && id === world.id
      ? { x: roundTo(x, changed.grid.width), y: roundTo(y, changed.grid.height) }
      : undefined,
  )
  return editor.project.commit(label, laidOut(next))
}

export async function addWorld(editor: Editor): Promise<void> {
  const project = editor.project.value!
  let number = project.worlds.length + 1
  while (project.worlds.some(({ name }) => name === `World ${number}`)) number++
  const world = { ...MAIN_WORLD, id: crypto.randomUUID(), name: `World ${number}` }
  await editor.project.commit('New world', { ...project, worlds: [...project.worlds, world] })
  chooseWorld(editor, world.id)
}

export function canRemoveWorld(editor: Editor): boolean {
  const { project, depths } = planOf(editor)
  return project.worlds.length > 1 && depths.length === 0
}

export async function removeWorld(editor: Editor): Promise<void> {
  const { project, world } = planOf(editor)
  await editor.project.commit('Remove world', {
    ...project,
    worlds: project.worlds.filter((each) => each !== world),
  })
  editor.set(worldState, { worldId: null })
}
