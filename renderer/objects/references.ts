/** References to objects, in the level in front or in any other of the project. */
import { describeObject, objectsById } from '../../shared/edit/objects/findObjects'
import type { Reference } from '../../shared/edit/objects/links'
import { findEntry } from '../../shared/project/project'
import { showDocument } from '../editor/documents/showDocument'
import type { Editor } from '../editor/Editor'
import { projectState } from '../editor/project/projectDocument'
import { useEditorState, useLevel } from '../editor/useEditor'
import { showLevel } from '../files/project/showLevel'
import { goToObject } from './objectActions'
import { useOutline } from './projectOutlines'

/** An object's id, and its level's if that is another. */
export type Target = Pick<Reference, 'value' | 'level'>

export interface TargetName {
  readonly name: string
  readonly isBroken: boolean
}

/** Such as "Gate #4 in Cellar", or what has become of it. */
export function useTargetName({ value: id, level }: Target): TargetName {
  const local = useLevel((own) => (level === undefined ? objectsById(own).get(id)?.object : undefined))
  const project = useEditorState(projectState, ({ document }) => document?.project)
  const isUnreadable = useEditorState(projectState, ({ document }) => !!document?.faults.has(level ?? ''))
  const outline = useOutline(id === 0 ? undefined : level)
  if (id === 0) return { name: 'None', isBroken: false }
  if (level === undefined) return { name: local ? describeObject(local) : `Missing #${id}`, isBroken: !local }
  if (!project) return { name: `#${id} in a level of its project`, isBroken: false }
  const place = findEntry(project, level)?.name
  if (place === undefined) return { name: `#${id} in a level that is gone`, isBroken: true }
  if (isUnreadable) return { name: `#${id} in ${place}, which can’t be read`, isBroken: true }
  const title = outline ? outline.objects.get(id)?.title : `#${id}`
  return { name: `${title ?? `Missing #${id}`} in ${place}`, isBroken: title === undefined }
}

export function canFollow(editor: Editor, { value, level }: Target, { isBroken }: TargetName): boolean {
  return value !== 0 && !isBroken && (level === undefined || editor.project.value !== null)
}

/** Selects the object and brings it into sight, in its own level's tab. */
export async function goToTarget(editor: Editor, { value, level }: Target): Promise<void> {
  if (level === undefined) showDocument(editor, editor.document.id)
  else if (!(await showLevel(editor, level))) return
  goToObject(editor, value)
}
