-- Enlarges the sprite while the pointer is over it.

property spriteNum
property pPercent, pFrames
property pOwnSize  -- its width and height as it began
property pExtra    -- the pixels that this behavior has added to them
property pIsOver
property pGrown    -- frames of growing that it has done

on beginSprite me
  pOwnSize = point(sprite(spriteNum).width, sprite(spriteNum).height)
  pExtra = point(0, 0)
  pGrown = 0
end

on mouseEnter me
  pIsOver = TRUE
end

on mouseLeave me
  pIsOver = FALSE
end

on exitFrame me
  frames = max(pFrames, 1)
  if pIsOver then pGrown = min(pGrown + 1, frames)
  else pGrown = max(min(pGrown, frames) - 1, 0)
  me.scaleTo(1 + (pPercent - 100) / 100.0 * pGrown / frames)
end

-- Adds or takes away only its own share of the size, so that other behaviors can change the size too.
on scaleTo me, factor
  extra = point(integer(pOwnSize.locH * (factor - 1)), integer(pOwnSize.locV * (factor - 1)))
  if extra = pExtra then exit
  subject = sprite(spriteNum)
  subject.width = subject.width + extra.locH - pExtra.locH
  subject.height = subject.height + extra.locV - pExtra.locV
  -- A shape grows from its corner, so it is moved back to keep its middle still.
  if subject.member.type = #shape then subject.loc = subject.loc + pExtra / 2 - extra / 2
  pExtra = extra
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pPercent] = [#comment: "Size in percent:", #format: #integer, #default: 115, \
    #range: [#min: 101, #max: 300]]
  settings[#pFrames] = [#comment: "Frames to grow:", #format: #integer, #default: 4, #range: [#min: 1, #max: 30]]
  return settings
end

on getBehaviorTooltip me
  return "Enlarges a sprite under the pointer."
end

on getBehaviorDescription me
  return "Grows the sprite smoothly when the pointer comes over it, and shrinks it back when the pointer leaves. " & \
    "It shows the player what can be clicked or dragged."
end

on isOKToAttach me, spriteType, channel
  if spriteType <> #graphic then return FALSE
  return [#bitmap, #shape, #filmLoop].getPos(sprite(channel).member.type) > 0
end

on getRefusalReason me, spriteType, channel
  return "Rollover Grow changes a sprite's size, and text does not stretch. Drop it on a picture, a shape or a " & \
    "clip."
end
