import { useState, type ReactNode } from 'react'
import { leadsAway, type Role } from '../../../shared/level/role'
import { useActiveDocument, useEditor } from '../../editor/useEditor'
import { Button } from '../../widgets/Button'
import { Checkbox } from '../../widgets/Checkbox'
import { Popover } from '../../widgets/Popover'
import { runReported } from '../../widgets/reportError'
import { ObjectList } from '../fields/ObjectList'
import { useOutline } from '../projectOutlines'
import type { Target } from '../references'
import { linkAcross, setLeadingBack } from './linkAcross'

const SWITCHED: readonly Role[] = ['door', 'wall']

interface OtherLevelLinksProps {
  readonly id: number
  readonly isTeleport: boolean
  /** Its first link. */
  readonly target: Target | undefined
}

/** In a project, a switch or a teleport can be linked to what lies in another level. */
export function OtherLevelLinks({ id, isTeleport, target }: OtherLevelLinksProps): ReactNode {
  const editor = useEditor()
  const home = useActiveDocument(({ levelId }) => levelId)
  const [open, setOpen] = useState(false)
  const partner =
    isTeleport && target?.level !== undefined ? { value: target.value, level: target.level } : undefined
  const theirs = useOutline(partner?.level)
  if (home === undefined) return null

  function choose({ value, level }: Target): void {
    setOpen(false)
    void runReported('link', () => linkAcross(editor, id, { value, level: level! }))
  }

  return (
    <>
      <Popover
        label="Choose in another level"
        open={open}
        onOpenChange={setOpen}
        trigger={<Button>In another level…</Button>}
      >
        <ObjectList
          onChoose={choose}
          accepts={({ role, target: { level } }) =>
            level !== undefined && (isTeleport ? leadsAway(role) : SWITCHED.includes(role))
          }
        />
      </Popover>
      {partner && theirs?.objects.has(partner.value) && (
        <Checkbox
          label="Both ways"
          checked={theirs.links.some(
            ({ from, to }) => from === partner.value && to.level === home && to.object === id,
          )}
          onChange={(leads) => void runReported('link', () => setLeadingBack(editor, id, partner, leads))}
        />
      )}
    </>
  )
}
