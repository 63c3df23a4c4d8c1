-- Lets the player turn the sprite like a dial.
-- Answers: resetGame. Sends: the message that you choose, with the angle and this sprite's channel.

property spriteNum
property pStep, pMessage
property pGrip    -- the angle of the pointer less pTurned while it is held, and otherwise VOID
property pTurned  -- degrees that the player has turned it, from 0 to 359

on beginSprite me
  sprite(spriteNum).cursor = 260  -- an open hand
  pTurned = 0
end

on endSprite me
  sprite(spriteNum).cursor = 0
end

on mouseDown me
  pGrip = me.angleOf(the clickLoc) - pTurned
end

on exitFrame me
  if voidP(pGrip) then exit
  notch = max(pStep, 1)
  degrees = integer(me.angleOf(the mouseLoc) - pGrip + 720) mod 360
  me.turnTo(integer(float(degrees) / notch) * notch mod 360)
end

-- Unlike mouseUp, stageMouseUp comes wherever the button is released.
on stageMouseUp me
  me.exitFrame()
  pGrip = VOID
end

on angleOf me, spot
  arm = spot - me.pivot()
  return atan(arm.locV, arm.locH) * 180 / PI
end

on turnTo me, degrees
  if degrees = pTurned then exit
  me.turnBy(degrees - pTurned)
  pTurned = degrees
  if symbolP(pMessage) then sendAllSprites(pMessage, pTurned, spriteNum)
end

on resetGame me
  pGrip = VOID
  me.turnTo(0)
end

on turnBy me, degrees
  spot = me.pivot()
  sprite(spriteNum).rotation = sprite(spriteNum).rotation + degrees
  if me.pivot() <> spot then sprite(spriteNum).loc = sprite(spriteNum).loc + spot - me.pivot()
end

-- A picture's registration point. The loc of a shape or a text is its corner, so there the middle is used.
on pivot me
  if [#bitmap, #filmLoop].getPos(sprite(spriteNum).member.type) > 0 then return sprite(spriteNum).loc
  box = sprite(spriteNum).rect
  return point(box.left + box.width / 2, box.top + box.height / 2)
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pStep] = [#comment: "Degrees per notch:", #format: #integer, #default: 1, #range: [#min: 1, #max: 180], \
    #help: "At 1 it turns smoothly, and at 90 in quarter turns."]
  settings[#pMessage] = [#comment: "When turned, send:", #format: #message, #default: VOID, \
    #help: "Every sprite gets it, with the angle from 0 to 359."]
  return settings
end

on getDropHints me
  return [#hold: TRUE]
end

on getBehaviorTooltip me
  return "Lets the player turn a sprite like a dial."
end

on getBehaviorDescription me
  return "Dragging the sprite turns it, so that the part that was grabbed keeps pointing at the pointer. It can " & \
    "click round in notches, and can send its angle to other sprites."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot be dragged. Drop Drag to Rotate on the sprite that the player should drag."
end
