-- Swells and shrinks the sprite, like a heartbeat.

property spriteNum
property pPercent, pFrames
property pOwnSize  -- its width and height as it began
property pExtra    -- the pixels that this behavior has added to them
property pPhase    -- how far through the beat it is, in radians

on beginSprite me
  pOwnSize = point(sprite(spriteNum).width, sprite(spriteNum).height)
  pExtra = point(0, 0)
  pPhase = 0
end

on exitFrame me
  pPhase = pPhase + 2 * PI / max(pFrames, 2)
  swell = (1 - cos(pPhase)) / 2  -- from 0 up to 1 and back
  me.scaleTo(1 + swell * (pPercent - 100) / 100)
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
  settings[#pPercent] = [#comment: "Largest size in percent:", #format: #integer, #default: 115, \
    #range: [#min: 101, #max: 300]]
  settings[#pFrames] = [#comment: "Frames per beat:", #format: #integer, #default: 30, #range: [#min: 2, #max: 300]]
  return settings
end

on getDropHints me
  return [#suits: ["Heart"]]
end

on getBehaviorTooltip me
  return "Makes a sprite swell and shrink."
end

on getBehaviorDescription me
  return "Grows the sprite smoothly and brings it back to its own size, over and over. It draws the eye to a " & \
    "prize or a button."
end

on isOKToAttach me, spriteType, channel
  if spriteType <> #graphic then return FALSE
  return [#bitmap, #shape, #filmLoop].getPos(sprite(channel).member.type) > 0
end

on getRefusalReason me, spriteType, channel
  return "Pulse changes a sprite's size, and text does not stretch. Drop it on a picture, a shape or a clip."
end
