-- Points the sprite at the pointer, another sprite or a point.

property spriteNum
property pWatch, pSprite, pPoint, pPictureFaces, pTurnSpeed, pTurnsAway

on exitFrame me
  target = me.target()
  if voidP(target) then exit
  arm = target - me.pivot()
  if arm = point(0, 0) then exit
  if pTurnsAway then arm = arm * -1

  drawnAngles = [#right: 0, #down: 90, #left: 180, #up: 270]
  turn = atan(arm.locV, arm.locH) * 180 / PI - drawnAngles[pPictureFaces] - sprite(spriteNum).rotation
  turn = turn - 360 * integer(turn / 360)  -- the shorter way round
  me.turnBy(min(max(turn, -pTurnSpeed), pTurnSpeed))
end

on target me
  if pWatch = #mouse then return the mouseLoc
  if pWatch = #point then return pPoint
  if pSprite < 1 or pSprite = spriteNum then return VOID
  if sprite(pSprite).memberNum = 0 then return VOID
  box = sprite(pSprite).rect
  return point(box.left + box.width / 2, box.top + box.height / 2)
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
  middle = point((the stage).rect.width, (the stage).rect.height) / 2

  settings = [:]
  settings[#pWatch] = [#comment: "Turn towards:", #format: #symbol, #default: #mouse, \
    #range: [#mouse, #sprite, #point]]
  settings[#pSprite] = [#comment: "Sprite:", #format: #sprite, #default: 0, \
    #help: "Used when it turns towards a sprite.", #showWhen: [#pWatch: #sprite], #required: TRUE]
  settings[#pPoint] = [#comment: "Point:", #format: #point, #default: middle, \
    #help: "Used when it turns towards a point.", #showWhen: [#pWatch: #point]]
  settings[#pPictureFaces] = [#comment: "The picture faces:", #format: #symbol, #default: #right, \
    #range: [#up, #right, #down, #left], #help: "Which way the picture points as it was drawn."]
  settings[#pTurnSpeed] = [#comment: "Degrees per frame:", #format: #integer, #default: 20, \
    #range: [#min: 1, #max: 180], #help: "The fastest it turns. At 180 it turns at once."]
  settings[#pTurnsAway] = [#comment: "Turn away instead:", #format: #boolean, #default: FALSE]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #suits: ["Arrow"]]
end

on getBehaviorTooltip me
  return "Points a sprite at the pointer, a sprite or a point."
end

on getBehaviorDescription me
  return "Turns the sprite, by the shorter way round, until it points at its target, and keeps it pointing there " & \
    "as either of them moves. Use it for a compass needle or a cannon."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot turn. Drop Turn Towards on a sprite, such as an arrow."
end
