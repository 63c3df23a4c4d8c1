-- Carries the sprite round a point, or round another sprite.
-- Answers: resetGame.

property spriteNum
property pCentre, pSprite, pDegrees
property pHome        -- where the sprite began
property pLastCentre  -- where the center was a frame ago
property pLeftOver    -- the part of a pixel that a loc, being whole numbers, could not hold

on beginSprite me
  pHome = sprite(spriteNum).loc
  me.resetGame()
  pLastCentre = me.center()
end

on parametersChanged me
  pLastCentre = me.center()
end

on exitFrame me
  if voidP(pLastCentre) then pLastCentre = me.center()
  arm = sprite(spriteNum).loc + pLeftOver - pLastCentre
  across = cos(pDegrees * PI / 180)
  along = sin(pDegrees * PI / 180)
  pLastCentre = me.center()
  exact = pLastCentre + point(arm.locH * across - arm.locV * along, arm.locH * along + arm.locV * across)
  sprite(spriteNum).loc = point(integer(exact.locH), integer(exact.locV))
  pLeftOver = exact - sprite(spriteNum).loc
end

on center me
  if pSprite < 1 or pSprite = spriteNum then return pCentre
  -- If that sprite has left, the orbit goes on round where it was.
  if sprite(pSprite).memberNum > 0 then return sprite(pSprite).loc
  if voidP(pLastCentre) then return pCentre
  return pLastCentre
end

on resetGame me
  sprite(spriteNum).loc = pHome
  pLeftOver = point(0, 0)
  pLastCentre = VOID
end


on getPropertyDescriptionList me
  -- A little way from the sprite, toward the middle of the Stage.
  nearby = sprite(the currentSpriteNum).loc
  if nearby.locH > (the stage).rect.width / 2 then nearby = nearby - point(80, 0)
  else nearby = nearby + point(80, 0)

  settings = [:]
  settings[#pCentre] = [#comment: "Center:", #format: #point, #default: nearby, \
    #help: "The sprite's distance from here is the size of the circle.", #overriddenBy: #pSprite]
  settings[#pSprite] = [#comment: "Or round a sprite:", #format: #sprite, #default: 0, \
    #help: "When one is chosen, it is the center, wherever it goes."]
  settings[#pDegrees] = [#comment: "Degrees per frame:", #format: #float, #default: 3.0, \
    #range: [#min: -30, #max: 30], #help: "A negative number goes anticlockwise."]
  return settings
end

on getBehaviorTooltip me
  return "Carries a sprite round a point, like a moon."
end

on getBehaviorDescription me
  return "Moves the sprite in a circle that passes through where you placed it. The center is a point on the " & \
    "Stage, or another sprite, which may be moving too."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot move. Drop Orbit on a sprite, such as a moon."
end
