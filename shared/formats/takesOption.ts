import type { FormatId } from './format'

export type ExportOption = 'view' | 'shadows' | 'bakeShadows' | 'scale'

const TAKERS: Readonly<Record<ExportOption, readonly FormatId[]>> = {
  view: ['png', 'html'],
  shadows: ['png', 'html', 'belfry', 'level'],
  bakeShadows: ['belfry', 'level', 'tmx', 'tmj'],
  scale: ['png'],
}

/** Whether an option makes any difference to a format. */
export function takesOption(format: FormatId, option: ExportOption): boolean {
  return TAKERS[option].includes(format)
}
