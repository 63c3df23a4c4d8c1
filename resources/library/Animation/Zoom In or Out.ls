-- Grows the sprite from a point, or shrinks it to one.
-- Answers: zoomIn, zoomOut, resetGame. Sends: the message that you choose.

property spriteNum
property pDirection, pFrames, pStart, pDelay, pDoneMessage
property pOwnSize    -- its width and height as it began
property pExtra      -- the pixels that this behavior has added to them
property pShown      -- from 0, gone, to 1, all there
property pFrom, pTo  -- pShown at the two ends of this zoom
property pElapsed    -- frames since it began, or VOID when it is at rest

on beginSprite me
  pOwnSize = point(sprite(spriteNum).width, sprite(spriteNum).height)
  pExtra = point(0, 0)
  me.rewind()
end

-- Being hidden belongs to the channel, so it would pass to the next sprite there.
on endSprite me
  sprite(spriteNum).visible = TRUE
end

on rewind me
  pShown = (pDirection = #out)
  pTo = pShown
  pElapsed = VOID
  sprite(spriteNum).visible = pShown
  if pStart = #atOnce then me.headFor(1 - pShown, pDelay)
end

on parametersChanged me
  me.rewind()
end

on resetGame me
  me.rewind()
end

on stageMouseDown me
  if pStart <> #onClick then exit
  if pDirection = #in then me.headFor(1, pDelay)
  else if inside(the clickLoc, sprite(spriteNum).rect) then me.headFor(0, pDelay)
end

on zoomIn me
  me.headFor(1, 0)
end

on zoomOut me
  me.headFor(0, 0)
end

on headFor me, goal, wait
  if goal = pTo then exit
  pFrom = pShown
  pTo = goal
  pElapsed = -wait
end

on exitFrame me
  if voidP(pElapsed) then exit
  pElapsed = pElapsed + 1
  if pElapsed <= 0 then exit
  progress = min(float(pElapsed) / max(pFrames, 1), 1)
  pShown = pFrom + (pTo - pFrom) * progress
  sprite(spriteNum).visible = (pShown > 0)
  me.show()

  if progress < 1 then exit
  pElapsed = VOID
  if symbolP(pDoneMessage) then sendAllSprites(pDoneMessage)
end

-- The sprite is first changed here, so that its other behaviors see it as it was placed when they begin.
on prepareFrame me
  me.show()
end

on show me
  -- Squaring makes it slowest near its full size.
  me.scaleTo(1 - power(1 - pShown, 2))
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
  settings[#pDirection] = [#comment: "Direction:", #format: #symbol, #default: #in, #range: [#in, #out]]
  settings[#pFrames] = [#comment: "Frames:", #format: #integer, #default: 20, #range: [#min: 1, #max: 300]]
  settings[#pStart] = [#comment: "Start:", #format: #symbol, #default: #atOnce, \
    #range: [#atOnce, #onClick, #onMessage], \
    #help: "A click anywhere brings it in, and a click on it takes it out. The messages are zoomIn and zoomOut."]
  settings[#pDelay] = [#comment: "Frames to wait first:", #format: #integer, #default: 0, \
    #range: [#min: 0, #max: 300]]
  settings[#pDoneMessage] = [#comment: "When done, send:", #format: #message, #default: VOID]
  return settings
end

on getBehaviorTooltip me
  return "Grows a sprite from nothing, or shrinks it away."
end

on getBehaviorDescription me
  return "Grows the sprite from a point up to the size you gave it, or shrinks it until it is gone. It starts at " & \
    "once, at a click, or when it is sent zoomIn or zoomOut, and it runs while the playhead is held."
end

on isOKToAttach me, spriteType, channel
  if spriteType <> #graphic then return FALSE
  return [#bitmap, #shape, #filmLoop].getPos(sprite(channel).member.type) > 0
end

on getRefusalReason me, spriteType, channel
  return "Zoom In or Out changes a sprite's size, and text does not stretch. Drop it on a picture, a shape or a " & \
    "clip."
end
