-- Slides the sprite in from an edge of the Stage, or out by one.
-- Answers: slideIn, slideOut, resetGame. Sends: the message that you choose.

property spriteNum
property pDirection, pEdge, pFrames, pStart, pDelay, pDoneMessage
property pHome       -- where the sprite began
property pShift      -- how far this behavior has moved it
property pShown      -- from 0, gone, to 1, all there
property pFrom, pTo  -- pShown at the two ends of this slide
property pElapsed    -- frames since it began, or VOID when it is at rest

on beginSprite me
  pHome = sprite(spriteNum).loc
  pShift = point(0, 0)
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
  sprite(spriteNum).loc = pHome
  pShift = point(0, 0)
  me.rewind()
end

on stageMouseDown me
  if pStart <> #onClick then exit
  if pDirection = #in then me.headFor(1, pDelay)
  else if inside(the clickLoc, sprite(spriteNum).rect) then me.headFor(0, pDelay)
end

on slideIn me
  me.headFor(1, 0)
end

on slideOut me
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
  -- The way from its place to just beyond the edge.
  box = offset(sprite(spriteNum).rect, -pShift.locH, -pShift.locV)
  case pEdge of
    #left: way = point(-box.right, 0)
    #right: way = point((the stage).rect.width - box.left, 0)
    #top: way = point(0, -box.bottom)
    otherwise: way = point(0, (the stage).rect.height - box.top)
  end case
  -- Squaring makes it slowest near its place.
  way = way * power(1 - pShown, 2)
  me.shiftTo(point(integer(way.locH), integer(way.locV)))
end

-- Moves by the change in the offset, so that other behaviors can move the sprite too.
on shiftTo me, shift
  if shift <> pShift then sprite(spriteNum).loc = sprite(spriteNum).loc + shift - pShift
  pShift = shift
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pDirection] = [#comment: "Direction:", #format: #symbol, #default: #in, #range: [#in, #out]]
  settings[#pEdge] = [#comment: "Edge:", #format: #symbol, #default: #left, #range: [#left, #right, #top, #bottom]]
  settings[#pFrames] = [#comment: "Frames:", #format: #integer, #default: 20, #range: [#min: 1, #max: 300]]
  settings[#pStart] = [#comment: "Start:", #format: #symbol, #default: #atOnce, \
    #range: [#atOnce, #onClick, #onMessage], \
    #help: "A click anywhere brings it in, and a click on it takes it out. The messages are slideIn and slideOut."]
  settings[#pDelay] = [#comment: "Frames to wait first:", #format: #integer, #default: 0, \
    #range: [#min: 0, #max: 300]]
  settings[#pDoneMessage] = [#comment: "When done, send:", #format: #message, #default: VOID]
  return settings
end

on getBehaviorTooltip me
  return "Slides a sprite on or off the Stage."
end

on getBehaviorDescription me
  return "Place the sprite where it should stand. It glides there from beyond an edge of the Stage, or from there " & \
    "out of sight. It starts at once, at a click, or when it is sent slideIn or slideOut, and it runs while the " & \
    "playhead is held."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot move. Drop Slide In or Out on a sprite, such as a heading."
end
