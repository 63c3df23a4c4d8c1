-- Turns or mirrors the sprite to face the way that something else is moving it.
-- Answers: resetGame.

property spriteNum
property pStyle, pPictureFaces, pTurnSpeed
property pLastSpot  -- where it was when its heading was last measured
property pHeading   -- in degrees, clockwise from the right; VOID until it has moved
property pOwnRotation, pOwnFlip

on beginSprite me
  pOwnRotation = sprite(spriteNum).rotation
  pOwnFlip = sprite(spriteNum).flipH
  pLastSpot = me.pivot()
end

on exitFrame me
  if voidP(pLastSpot) then pLastSpot = me.pivot()
  travel = me.pivot() - pLastSpot
  distance = max(abs(travel.locH), abs(travel.locV))
  -- A step of a pixel or two says little about the way, and a leap across the Stage is not travel.
  if distance >= 3 then pLastSpot = me.pivot()
  if distance >= 3 and distance < 150 then
    pHeading = atan(travel.locV, travel.locH) * 180 / PI
    if pStyle = #mirror and travel.locH <> 0 then me.mirror((travel.locH < 0) <> (pPictureFaces = #left))
  end if
  if pStyle = #mirror or voidP(pHeading) then exit

  drawnAngles = [#right: 0, #down: 90, #left: 180, #up: 270]
  turn = pHeading - drawnAngles[pPictureFaces] - sprite(spriteNum).rotation
  turn = turn - 360 * integer(turn / 360)  -- the shorter way round
  me.turnBy(min(max(turn, -pTurnSpeed), pTurnSpeed))
end

on mirror me, isMirrored
  spot = me.pivot()
  sprite(spriteNum).flipH = isMirrored
  if me.pivot() <> spot then sprite(spriteNum).loc = sprite(spriteNum).loc + spot - me.pivot()
end

on resetGame me
  sprite(spriteNum).rotation = pOwnRotation
  sprite(spriteNum).flipH = pOwnFlip
  pHeading = VOID
  pLastSpot = VOID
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
  settings[#pStyle] = [#comment: "Face by:", #format: #symbol, #default: #turn, #range: [#turn, #mirror], \
    #help: "Turn suits things seen from above. Mirror keeps things seen from the side upright."]
  settings[#pPictureFaces] = [#comment: "The picture faces:", #format: #symbol, #default: #right, \
    #range: [#up, #right, #down, #left], #help: "Which way the picture points as it was drawn."]
  settings[#pTurnSpeed] = [#comment: "Degrees per frame:", #format: #integer, #default: 20, \
    #range: [#min: 1, #max: 180], #help: "The fastest it turns. At 180 it turns at once."]
  return settings
end

on getDropHints me
  return [#suits: ["Bird", "Follow Sprite"]]
end

on getBehaviorTooltip me
  return "Makes a moving sprite face the way it goes."
end

on getBehaviorDescription me
  return "Watches how the sprite is moved by a path in the Score, a drag or another behavior, and points it that " & \
    "way. It does not move the sprite itself."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot turn. Drop Face Direction of Travel on a sprite, such as a bird."
end
