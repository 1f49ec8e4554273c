import type { ExportOption, FormatId } from './format'
import { formatById } from './formats'

/** Whether an option makes any difference to a format. */
export function takesOption(format: FormatId, option: ExportOption): boolean {
  return formatById(format).options?.includes(option) ?? false
}
