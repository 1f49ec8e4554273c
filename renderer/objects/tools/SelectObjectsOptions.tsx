import type { ReactNode } from 'react'
import { CommandButton } from '../../editor/commands/CommandButton'
import { Divider } from '../../widgets/Divider'
import { SnapOptions } from './SnapOptions'

const SECTIONS = [
  ['editPoints'],
  ['flipX', 'flipY', 'clockwise'],
  ['raise', 'lower'],
  ['duplicate', 'delete'],
  ['find', 'types'],
] as const

export function SelectObjectsOptions(): ReactNode {
  return (
    <>
      <SnapOptions />
      {SECTIONS.flatMap((ids, section) => [
        <Divider key={section} />,
        ...ids.map((id) => <CommandButton key={id} id={`objects.${id}`} />),
      ])}
    </>
  )
}
