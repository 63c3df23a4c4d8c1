-- Lets the player drag the sprite about inside a box.
-- Answers: resetGame. Sends: the message that you choose.

property spriteNum
property pBounds, pMessage
property pGrip      -- from the pointer to the loc while it is held, and otherwise VOID
property pHome      -- where it was first picked up
property pOwnLayer  -- its locZ before it was lifted

on beginSprite me
  sprite(spriteNum).cursor = 260  -- an open hand
end

on endSprite me
  sprite(spriteNum).cursor = 0
end

on mouseDown me
  subject = sprite(spriteNum)
  if voidP(pHome) then pHome = subject.loc
  if voidP(pGrip) then pOwnLayer = subject.locZ
  pGrip = subject.loc - the clickLoc
  subject.locZ = 10000  -- in front of every channel
  subject.cursor = 290  -- a closed hand
end

on exitFrame me
  if not voidP(pGrip) then sprite(spriteNum).loc = me.keptInBounds(the mouseLoc + pGrip)
end

-- Unlike mouseUp, stageMouseUp comes wherever the button is released.
on stageMouseUp me
  if voidP(pGrip) then exit
  me.exitFrame()
  me.letGo()
  if symbolP(pMessage) then sendAllSprites(pMessage)
end

on letGo me
  if voidP(pGrip) then exit
  pGrip = VOID
  sprite(spriteNum).locZ = pOwnLayer
  sprite(spriteNum).cursor = 260
end

-- The nearest loc to this one at which the whole sprite is in bounds.
on keptInBounds me, spot
  here = sprite(spriteNum).loc
  box = sprite(spriteNum).rect
  h = min(max(spot.locH, pBounds.left + here.locH - box.left), pBounds.right + here.locH - box.right)
  v = min(max(spot.locV, pBounds.top + here.locV - box.top), pBounds.bottom + here.locV - box.bottom)
  return point(h, v)
end

on resetGame me
  me.letGo()
  if not voidP(pHome) then sprite(spriteNum).loc = pHome
end


on getPropertyDescriptionList me
  wholeStage = the worldRect

  settings = [:]
  settings[#pBounds] = [#comment: "Bounds:", #format: #rect, #default: wholeStage, \
    #help: "The box on the Stage that the sprite stays inside."]
  settings[#pMessage] = [#comment: "When dropped, send:", #format: #message, #default: VOID]
  return settings
end

on getDropHints me
  return [#hold: TRUE]
end

on getBehaviorTooltip me
  return "Lets the player drag a sprite."
end

on getBehaviorDescription me
  return "The sprite follows the pointer while it is held, passes in front of the others, and stays where it is " & \
    "dropped. The whole of it keeps inside the bounds."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot be dragged. Drop Draggable on the sprite that the player should drag."
end
