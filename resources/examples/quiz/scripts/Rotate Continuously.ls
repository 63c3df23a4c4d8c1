-- Spins the sprite.
-- Answers: resetGame.

property spriteNum
property pDegrees
property pTurned  -- degrees that this behavior has added

on beginSprite me
  pTurned = 0
end

on exitFrame me
  degrees = pDegrees
  -- Dropping whole turns keeps the rotation a small number.
  if pTurned + degrees >= 360 then degrees = degrees - 360
  if pTurned + degrees <= -360 then degrees = degrees + 360
  me.turnBy(degrees)
  pTurned = pTurned + degrees
end

on resetGame me
  me.turnBy(-pTurned)
  pTurned = 0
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
  settings[#pDegrees] = [#comment: "Degrees per frame:", #format: #float, #default: 3.0, \
    #range: [#min: -45, #max: 45], #help: "A negative number turns it anticlockwise."]
  return settings
end

on getDropHints me
  return [#suits: ["Sun"]]
end

on getBehaviorTooltip me
  return "Spins a sprite like a wheel."
end

on getBehaviorDescription me
  return "Turns the sprite a little every frame: a picture about its registration point, and anything else about " & \
    "its middle. Try it on the Library's Sun."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot turn. Drop Rotate Continuously on a sprite, such as a wheel."
end
