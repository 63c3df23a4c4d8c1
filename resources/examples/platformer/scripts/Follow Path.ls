-- Moves along a path at a steady speed, whatever is in its way.
-- Answers: caught, respawn, resetGame. Sends: hasRespawnPlace.

property spriteNum
property pPath, pSpeed, pEnding, pRestFrames, pFlips
property pHome      -- where the sprite began
property pAxes      -- how it was turned, mirrored and scaled there
property pNext      -- the corner that it is going to
property pStride    -- 1, or -1 on the way back
property pResting   -- frames
property pIsCaught

on beginSprite me
  body = sprite(spriteNum)
  pHome = body.loc
  across = point(cos(body.rotation * PI / 180), sin(body.rotation * PI / 180)) * (body.scalePercent / 100.0)
  pAxes = [across * (1 - 2 * body.flipH), point(-across.locV, across.locH) * (1 - 2 * body.flipV)]
  me.setOut()
end

on endSprite me
  sprite(spriteNum).velocity = point(0, 0)
end

on setOut me
  pNext = 1
  pStride = 1
  pResting = 0
  pIsCaught = FALSE
  sprite(spriteNum).stayPut()
end

on exitFrame me
  body = sprite(spriteNum)
  body.velocity = point(0, 0)
  pResting = pResting - 1
  if pIsCaught or pResting >= 0 or not listP(pPath) or not body.visible then exit
  place = body.exactLoc
  left = float(pSpeed)
  repeat with turn = 1 to pPath.count
    corner = pPath[min(pNext, pPath.count)]
    way = pHome + pAxes[1] * corner.locH + pAxes[2] * corner.locV - place
    size = sqrt(power(way.locH, 2) + power(way.locV, 2))
    if size > left then way = way * (left / size)
    place = place + way
    left = left - size
    if left < 0 then exit repeat
    me.passCorner()
    if pResting > 0 then exit repeat
  end repeat
  body.velocity = place - body.exactLoc
  if pFlips and abs(body.velocity.locH) > 0.1 then body.flipH = body.velocity.locH < 0
end

on passCorner me
  if pNext + pStride >= 1 and pNext + pStride <= pPath.count then
    pNext = pNext + pStride
    exit
  end if
  pResting = pRestFrames
  if pEnding = #goesRound then pNext = 1
  if pEnding = #turnsBack then pStride = -pStride
end

on caught me
  pIsCaught = TRUE
  sprite(spriteNum).stayPut()
end

on respawn me
  me.setOut()
  if not sendSprite(spriteNum, #hasRespawnPlace) then sprite(spriteNum).loc = pHome
end

on resetGame me
  me.setOut()
  sprite(spriteNum).loc = pHome
end

on getPropertyDescriptionList me
  settings = [:]
  settings[#pPath] = [#comment: "Path:", #format: #path, #default: [point(0, 0), point(160, 0)], #relative: TRUE, \
    #help: "Drag its corners on the Stage. It moves with the sprite."]
  settings[#pSpeed] = [#comment: "Pixels per frame:", #format: #float, #default: 2.0, \
    #range: [#min: 0.5, #max: 30, #increment: 0.5]]
  settings[#pEnding] = [#comment: "At the end it:", #format: #symbol, #default: #turnsBack, \
    #range: [#turnsBack, #goesRound, #stops]]
  settings[#pRestFrames] = [#comment: "Frames of rest there:", #format: #integer, #default: 0, \
    #range: [#min: 0, #max: 120]]
  settings[#pFlips] = [#comment: "Face the way it goes:", #format: #boolean, #default: FALSE, \
    #help: "Mirrors the picture while it goes left. Draw it facing right."]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #suits: ["Platform", "Bird", "Solid"]]
end

on getBehaviorTooltip me
  return "Moves a sprite along a path that you draw."
end

on getBehaviorDescription me
  return "Moves the sprite from corner to corner of a path, to and fro or round and round, while the playhead " & \
    "holds. With Solid it is a lift that carries the hero."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot move. Drop Follow Path on a sprite, such as a platform."
end
