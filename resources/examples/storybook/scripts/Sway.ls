-- Rocks the sprite from side to side.

property spriteNum
property pAngle, pFrames
property pPhase  -- how far through the swing it is, in radians
property pLean   -- degrees that this behavior has added

on beginSprite me
  pPhase = 0
  pLean = 0
end

on exitFrame me
  pPhase = pPhase + 2 * PI / max(pFrames, 4)
  lean = pAngle * sin(pPhase)
  me.turnBy(lean - pLean)
  pLean = lean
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
  settings[#pAngle] = [#comment: "Degrees each way:", #format: #integer, #default: 10, #range: [#min: 1, #max: 90]]
  settings[#pFrames] = [#comment: "Frames per swing:", #format: #integer, #default: 60, #range: [#min: 4, #max: 300], \
    #help: "There and back again."]
  return settings
end

on getBehaviorTooltip me
  return "Rocks a sprite from side to side."
end

on getBehaviorDescription me
  return "Leans the sprite one way and then the other. A picture turns about its registration point: put that at " & \
    "the foot of a tree, or at the top of a pendulum."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot turn. Drop Sway on a sprite, such as a tree."
end
