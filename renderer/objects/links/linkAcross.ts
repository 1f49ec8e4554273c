/** Links from the level in front to other levels of its project. An edit of both ends is one undo step. */
import { linksOf, roleOfId, withLinks, type Reference } from '../../../shared/edit/objects/links'
import { leadsAway } from '../../../shared/level/role'
import type { Editor } from '../../editor/Editor'
import { clearNotices } from '../../widgets/notify'
import { editObjects } from '../objectWork'
import type { Target } from '../references'
import { LINKING } from './pointAtLinks'

const sameTarget = (a: Target, b: Target): boolean => a.value === b.value && a.level === b.level
const referenceTo = (target: Target): Reference => ({ type: 'object', ...target })

/** A teleport that led nowhere leads back. A switch keeps its other links. */
export async function linkAcross(editor: Editor, from: number, to: Required<Target>): Promise<void> {
  const theirs = await editor.project.load(to.level)
  clearNotices(LINKING)
  const { level, levelId } = editor.document
  const isTeleport = leadsAway(roleOfId(level, from))
  const others = isTeleport ? [] : linksOf(level, from).filter((link) => !sameTarget(link, to))
  const linked = withLinks(level, from, [...others, referenceTo(to)])
  if (!isTeleport || linksOf(theirs, to.value).length > 0)
    return void editObjects(editor, 'Link', () => linked)
  const back = withLinks(theirs, to.value, [referenceTo({ value: from, level: levelId })])
  const levels = new Map([
    [levelId!, linked],
    [to.level, back],
  ])
  await editor.project.commit('Link', editor.project.value!, levels)
}

export async function setLeadingBack(
  editor: Editor,
  from: number,
  to: Required<Target>,
  leads: boolean,
): Promise<void> {
  const home = referenceTo({ value: from, level: editor.document.levelId })
  const theirs = withLinks(await editor.project.load(to.level), to.value, leads ? [home] : [])
  await editor.project.commit(leads ? 'Link' : 'Unlink', editor.project.value!, new Map([[to.level, theirs]]))
}
