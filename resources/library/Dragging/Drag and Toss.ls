-- Lets the player drag the sprite and throw it.
-- Answers: resetGame.

property spriteNum
property pBounds, pFriction, pBounce
property pGrip      -- from the pointer to the loc while it is held, and otherwise VOID
property pHome      -- where it was first picked up
property pOwnLayer  -- its locZ before it was lifted
property pVelocity  -- in pixels per frame

on beginSprite me
  sprite(spriteNum).cursor = 260  -- an open hand
  pVelocity = point(0, 0)
end

on endSprite me
  sprite(spriteNum).cursor = 0
end

on mouseDown me
  subject = sprite(spriteNum)
  if voidP(pHome) then pHome = subject.loc
  if voidP(pGrip) then pOwnLayer = subject.locZ
  pGrip = subject.loc - the clickLoc
  pVelocity = point(0, 0)
  subject.locZ = 10000  -- in front of every channel
  subject.cursor = 290  -- a closed hand
end

on exitFrame me
  if voidP(pGrip) then me.glide()
  else me.follow()
end

on follow me
  before = sprite(spriteNum).loc
  sprite(spriteNum).loc = me.keptInBounds(the mouseLoc + pGrip)
  -- An average over the last few frames, because a hand is never steady.
  pVelocity = (pVelocity + sprite(spriteNum).loc - before) / 2.0
end

on glide me
  stride = point(integer(pVelocity.locH), integer(pVelocity.locV))
  if stride = point(0, 0) then exit
  wanted = sprite(spriteNum).loc + stride
  allowed = me.keptInBounds(wanted)
  sprite(spriteNum).loc = allowed
  if allowed.locH <> wanted.locH then pVelocity.locH = -pVelocity.locH * pBounce / 100
  if allowed.locV <> wanted.locV then pVelocity.locV = -pVelocity.locV * pBounce / 100
  pVelocity = pVelocity * (100 - pFriction) / 100
end

-- Unlike mouseUp, stageMouseUp comes wherever the button is released.
on stageMouseUp me
  if voidP(pGrip) then exit
  if me.keptInBounds(the mouseLoc + pGrip) <> sprite(spriteNum).loc then me.follow()
  me.letGo()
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
  pVelocity = point(0, 0)
  if not voidP(pHome) then sprite(spriteNum).loc = pHome
end


on getPropertyDescriptionList me
  wholeStage = the worldRect

  settings = [:]
  settings[#pBounds] = [#comment: "Bounds:", #format: #rect, #default: wholeStage, \
    #help: "The box on the Stage that the sprite stays inside."]
  settings[#pFriction] = [#comment: "Friction:", #format: #integer, #default: 6, #range: [#min: 0, #max: 50], \
    #help: "The percentage of its speed that it loses every frame."]
  settings[#pBounce] = [#comment: "Bounce:", #format: #integer, #default: 80, #range: [#min: 0, #max: 100], \
    #help: "The percentage of its speed that it keeps at an edge."]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #suits: ["Ball"]]
end

on getBehaviorTooltip me
  return "Lets the player throw a sprite."
end

on getBehaviorDescription me
  return "The sprite can be dragged, and if it is let go while moving it slides on, slows down and bounces off " & \
    "the edges of its bounds. It can be caught again on the way."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot be dragged. Drop Drag and Toss on the sprite that the player should drag."
end
