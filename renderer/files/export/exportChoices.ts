import { z } from 'zod'
import type { FormatId } from '../../../shared/formats/format'
import { FORMATS, takesOption } from '../../../shared/formats/formats'
import type { WriteRequest } from '../../../shared/formats/writeLevel'
import { defineState } from '../../editor/defineState'
import type { ExportChoices } from '../../editor/documents/levelDocument'

/** The choices that carry over from one level to the next. */
export const exportHabitsState = defineState<Pick<ExportChoices, 'format' | 'bakeShadows'>>(
  () => ({
    format: 'level',
    bakeShadows: false,
  }),
  { name: 'export', fields: { format: z.enum(FORMATS.map(({ id }) => id)), bakeShadows: z.boolean() } },
)

/** A level's own files keep its shadow setting, so the dialog asks only for what is drawn. */
export const asksForShadows = (format: FormatId): boolean => takesOption(format, 'view')

export function requestFor(
  { format, view, shadows, bakeShadows, scale, turn }: ExportChoices,
  path: string,
): WriteRequest {
  return {
    path,
    format,
    ...(takesOption(format, 'view') && { view }),
    ...(asksForShadows(format) && { shadows }),
    ...(takesOption(format, 'bakeShadows') && { bakeShadows }),
    ...(takesOption(format, 'scale') && { scale }),
    ...(takesOption(format, 'turn') && { turn }),
  }
}
