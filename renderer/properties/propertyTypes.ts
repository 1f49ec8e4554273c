import {
  Braces,
  DecimalsArrowRight,
  File,
  Hash,
  Link2,
  List,
  Palette,
  Tags,
  ToggleLeft,
  Type,
  type LucideIcon,
} from 'lucide-react'
import type { PropertyType } from '../../shared/edit/objects/propertyValues'
import type { EnumType } from '../../shared/level/property'
import type { Editor } from '../editor/Editor'
import type { MenuItem } from '../widgets/MenuItems'

export const PROPERTY_TYPES: Readonly<Record<PropertyType, { title: string; icon: LucideIcon }>> = {
  string: { title: 'String', icon: Type },
  int: { title: 'Int', icon: Hash },
  float: { title: 'Float', icon: DecimalsArrowRight },
  bool: { title: 'Bool', icon: ToggleLeft },
  color: { title: 'Colour', icon: Palette },
  file: { title: 'File', icon: File },
  object: { title: 'Object', icon: Link2 },
  class: { title: 'Class', icon: Braces },
  list: { title: 'List', icon: List },
  enum: { title: 'Enum', icon: Tags },
}

/** A menu row for each type, and for each of the level's enums. */
export function typeItems(
  editor: Editor,
  choose: (type: PropertyType, choices?: EnumType) => void,
): MenuItem[] {
  const { enums } = editor.level
  return (Object.keys(PROPERTY_TYPES) as PropertyType[]).flatMap((type): MenuItem[] => {
    const { title, icon } = PROPERTY_TYPES[type]
    if (type !== 'enum') return [{ label: title, icon, onSelect: () => choose(type) }]
    if (enums.length === 0) return [{ label: 'Enum (define one first)', icon, disabled: true, onSelect() {} }]
    return enums.map((each) => ({ label: `Enum: ${each.name}`, icon, onSelect: () => choose(type, each) }))
  })
}
