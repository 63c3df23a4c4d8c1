-- Backs away when the pointer, or another sprite, comes near.
-- Answers: resetGame.

property spriteNum
property pAvoids, pSprite, pDistance, pSpeed, pBounds
property pHome  -- where the sprite began

on beginSprite me
  pHome = sprite(spriteNum).loc
end

on exitFrame me
  threat = the mouseLoc
  if pAvoids = #sprite then
    if pSprite < 1 or pSprite = spriteNum then exit
    if sprite(pSprite).memberNum = 0 or not sprite(pSprite).visible then exit
    threat = me.middleOf(pSprite)
  end if

  away = me.middleOf(spriteNum) - threat
  if away = point(0, 0) then away = point(1, 0)
  distance = sqrt(power(away.locH, 2) + power(away.locV, 2))
  if distance >= pDistance then exit
  stride = away * min(pSpeed, pDistance - distance) / distance
  sprite(spriteNum).loc = me.keptInBounds(sprite(spriteNum).loc + point(integer(stride.locH), integer(stride.locV)))
end

on middleOf me, channel
  box = sprite(channel).rect
  return point(box.left + box.width / 2, box.top + box.height / 2)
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
  sprite(spriteNum).loc = pHome
end


on getPropertyDescriptionList me
  wholeStage = the worldRect

  settings = [:]
  settings[#pAvoids] = [#comment: "Avoid:", #format: #symbol, #default: #mouse, #range: [#mouse, #sprite]]
  settings[#pSprite] = [#comment: "Sprite to avoid:", #format: #sprite, #default: 0, #showWhen: [#pAvoids: #sprite], \
    #required: TRUE]
  settings[#pDistance] = [#comment: "Distance to keep:", #format: #integer, #default: 120, \
    #range: [#min: 10, #max: 500], #help: "In pixels, from this sprite's middle."]
  settings[#pSpeed] = [#comment: "Pixels per frame:", #format: #integer, #default: 8, #range: [#min: 1, #max: 40]]
  settings[#pBounds] = [#comment: "Bounds:", #format: #rect, #default: wholeStage, \
    #help: "The box on the Stage that the sprite stays inside."]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #suits: ["Fly"]]
end

on getBehaviorTooltip me
  return "Makes a sprite shy of the pointer or another sprite."
end

on getBehaviorDescription me
  return "Moves the sprite straight away from whatever it avoids, until it is far enough off or is cornered in " & \
    "its bounds. Add Catchable for a game of chase."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot move. Drop Avoid on a sprite, such as a fly."
end
