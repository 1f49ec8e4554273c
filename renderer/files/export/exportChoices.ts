import { z } from 'zod'
import type { FormatId, WriteOptions } from '../../../shared/formats/format'
import { FORMATS, takesOption } from '../../../shared/formats/formats'
import type { ProjectFormatId } from '../../../shared/formats/projectFormat'
import { VIEWS } from '../../../shared/views/viewId'
import { defineState } from '../../editor/defineState'
import type { ExportChoices } from '../../editor/documents/levelDocument'

export type AnyFormatId = FormatId | ProjectFormatId

/** For one level, or for all of its project. */
export type Choices =
  | (ExportChoices & { readonly isWhole?: false })
  | (ExportChoices<AnyFormatId> & { readonly isWhole: true })

/** The choices that carry over from one level to the next. */
export const exportHabitsState = defineState<Pick<ExportChoices, 'format' | 'bakeShadows'>>(
  () => ({
    format: 'level',
    bakeShadows: false,
  }),
  { name: 'export', fields: { format: z.enum(FORMATS.map(({ id }) => id)), bakeShadows: z.boolean() } },
)

/** A level's own files keep its shadow setting, so the dialog asks only for what is drawn. */
export const asksForShadows = (format: AnyFormatId): boolean =>
  takesOption(format, 'view') || takesOption(format, 'scale')

export function requestFor<Format extends AnyFormatId>(
  { format, view, shadows, bakeShadows, bundle, scale, turn, unroll, rows }: ExportChoices<Format>,
  path: string,
): WriteOptions & { path: string; format: Format } {
  return {
    path,
    format,
    ...(takesOption(format, 'view') && { view }),
    ...(asksForShadows(format) && { shadows }),
    ...(takesOption(format, 'bakeShadows') && { bakeShadows }),
    ...(takesOption(format, 'bundle') && bundle && { bundle }),
    ...(takesOption(format, 'scale') && { scale }),
    ...(takesOption(format, 'turn') && { turn }),
    ...(takesOption(format, 'unroll') && VIEWS[view].round && unroll && { unroll }),
    ...(takesOption(format, 'rows') && { rows }),
  }
}
