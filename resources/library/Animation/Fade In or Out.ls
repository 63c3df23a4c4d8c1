-- Fades the sprite in from nothing, or out to nothing.
-- Answers: fadeIn, fadeOut, resetGame. Sends: the message that you choose.

property spriteNum
property pDirection, pFrames, pStart, pDelay, pDoneMessage
property pOwnBlend   -- its blend when it is all there
property pApplied    -- the pShown that its blend was last set for
property pShown      -- from 0, gone, to 1, all there
property pFrom, pTo  -- pShown at the two ends of this fade
property pElapsed    -- frames since it began, or VOID when it is at rest

on beginSprite me
  pOwnBlend = sprite(spriteNum).blend
  pApplied = 1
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

on fadeIn me
  me.headFor(1, 0)
end

on fadeOut me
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
  if pShown <> pApplied then sprite(spriteNum).blend = pOwnBlend * pShown
  pApplied = pShown
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pDirection] = [#comment: "Direction:", #format: #symbol, #default: #in, #range: [#in, #out]]
  settings[#pFrames] = [#comment: "Frames:", #format: #integer, #default: 20, #range: [#min: 1, #max: 300]]
  settings[#pStart] = [#comment: "Start:", #format: #symbol, #default: #atOnce, \
    #range: [#atOnce, #onClick, #onMessage], \
    #help: "A click anywhere brings it in, and a click on it takes it out. The messages are fadeIn and fadeOut."]
  settings[#pDelay] = [#comment: "Frames to wait first:", #format: #integer, #default: 0, \
    #range: [#min: 0, #max: 300]]
  settings[#pDoneMessage] = [#comment: "When done, send:", #format: #message, #default: VOID]
  return settings
end

on getBehaviorTooltip me
  return "Fades a sprite in or out."
end

on getBehaviorDescription me
  return "Brings the sprite from clear up to its own blend, or takes it away. It starts at once, at a click, or " & \
    "when it is sent fadeIn or fadeOut, and it runs while the playhead is held."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Fade In or Out works on one sprite, so drop it on a picture or a text. To fade a whole scene, use a " & \
    "transition."
end
