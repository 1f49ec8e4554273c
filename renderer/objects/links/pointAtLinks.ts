import { liftTile } from '../../../shared/edit/objects/liftTile'
import { canLinkTo, linkObjects, linksOf, roleOfId, takesLinks } from '../../../shared/edit/objects/links'
import type { Level } from '../../../shared/level/level'
import { cellInLevel } from '../../../shared/level/neighbours'
import { leadsAway, type Role } from '../../../shared/level/role'
import { usualMotion } from '../../../shared/level/thingMotion'
import type { Editor } from '../../editor/Editor'
import { attempt } from '../../editor/reportRefusal'
import type { ToolPointer } from '../../editor/toolPointer'
import { clearNotices, notify } from '../../widgets/notify'
import { editObjects, selectedIds, selectObjects } from '../objectWork'
import { awaitPress, objectsUnder } from '../tools/pickObject'

export const LINKING = 'linking'

/** An object with a wanted role under the pointer, or else a tile with one, made into an object. */
function thingUnder(
  editor: Editor,
  pointer: ToolPointer,
  isWanted: (role: Role) => boolean,
  except?: number,
): { level: Level; id: number } | null {
  const { level } = editor
  const id = objectsUnder(editor, pointer).find((each) => each !== except && isWanted(roleOfId(level, each)))
  if (id !== undefined) return { level, id }
  const cell = cellInLevel(level, pointer.cell)
  return cell && attempt(editor, () => liftTile(level, cell, isWanted))
}

/** Has clicks on the level link a teleport to its partner, or a switch to one door after another. */
function pointFrom(editor: Editor, from: number): void {
  const role = roleOfId(editor.level, from)
  const isTeleport = leadsAway(role)
  const prompt = isTeleport
    ? 'Click the teleport that it leads to.'
    : 'Click each door or wall that it opens.'
  awaitPress(editor, prompt, isTeleport ? 'Cancel' : 'Done', (pointer) => {
    const to = thingUnder(editor, pointer, (other) => canLinkTo(role, other), from)
    if (!to) notify(isTeleport ? 'There is no other teleport there.' : 'There is no door or wall there.')
    const isLinked = to && editObjects(editor, 'Link', () => linkObjects(to.level, from, to.id))
    if (isLinked) clearNotices(LINKING)
    if (!isTeleport || !isLinked) pointFrom(editor, from)
  })
}

export function selectedLinker(editor: Editor): number | undefined {
  const [id, ...others] = selectedIds(editor)
  return id !== undefined && others.length === 0 && takesLinks(roleOfId(editor.level, id)) ? id : undefined
}

/** From the selected switch or teleport, or else from one that is clicked first. */
export function startLinking(editor: Editor): void {
  const selected = selectedLinker(editor)
  if (selected !== undefined) return pointFrom(editor, selected)
  awaitPress(editor, 'Click a switch or a teleport.', 'Cancel', (pointer) => {
    const from = thingUnder(editor, pointer, takesLinks)
    if (!from) return void notify('There is no switch or teleport there.')
    editor.commit('Make it an object', from.level)
    selectObjects(editor, [from.id])
    pointFrom(editor, from.id)
  })
}

/** Selects the lift, ledge or monster that is clicked. A tile becomes an object, which can have settings of its own. */
export function startTuning(editor: Editor): void {
  awaitPress(editor, 'Click a monster, a lift or a ledge.', 'Cancel', (pointer) => {
    const found = thingUnder(editor, pointer, (role) => usualMotion(role) !== undefined)
    if (!found) return void notify('Nothing that moves is placed there.')
    if (found.level !== editor.level) editor.commit('Make it an object', found.level)
    selectObjects(editor, [found.id])
  })
}

/** A teleport that is placed straight after one that leads nowhere is its partner. */
export function pairedWithLast(level: Level, id: number, lastId: number | undefined): Level {
  const isLone = (each: number): boolean =>
    roleOfId(level, each) === 'teleport' && linksOf(level, each).length === 0
  return lastId !== undefined && isLone(id) && isLone(lastId) ? linkObjects(level, id, lastId) : level
}

/** Says how to link what has just been placed, if it needs that. */
export function offerToLink(editor: Editor, id: number): void {
  const role = roleOfId(editor.level, id)
  if (!takesLinks(role)) return
  if (linksOf(editor.level, id).length > 0) return clearNotices(LINKING)
  const documentId = editor.document.id
  const run = (): void => {
    if (editor.document.id === documentId && roleOfId(editor.level, id) === role) pointFrom(editor, id)
  }
  notify(role === 'teleport' ? 'Now place its partner.' : 'It opens nothing yet.', {
    subject: LINKING,
    action: { label: role === 'teleport' ? 'Link to another' : 'Link it', run },
  })
}
