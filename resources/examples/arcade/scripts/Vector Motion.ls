-- Moves in a straight line.
-- Answers: setHeading, getHeading, caught, respawn, resetGame. Sends: moveBy, hasRespawnPlace.

property spriteNum
property pDirection, pSpeed, pAngle
property pHome      -- where the sprite began
property pHeading   -- in degrees, clockwise from straight up
property pAimedBy   -- the parameters that the heading came from
property pLeftOver  -- the part of a pixel that a loc, being whole numbers, could not hold
property pIsCaught

on beginSprite me
  pHome = sprite(spriteNum).loc
  me.aim()
end

on aim me
  headings = [#up: 0, #right: 90, #down: 180, #left: 270, #atTheAngle: pAngle, #random: random(360)]
  pHeading = headings[pDirection]
  pAimedBy = [pDirection, pAngle]
  pLeftOver = point(0, 0)
  pIsCaught = FALSE
end

on parametersChanged me
  if pAimedBy <> [pDirection, pAngle] then me.aim()
end

on exitFrame me
  if pIsCaught or not sprite(spriteNum).visible then exit
  radians = pHeading * PI / 180
  exact = pLeftOver + point(sin(radians), -cos(radians)) * pSpeed
  step = point(integer(exact.locH), integer(exact.locV))
  pLeftOver = exact - step
  -- If the sprite has Bounce, that takes the step.
  if not sendSprite(spriteNum, #moveBy, step) then sprite(spriteNum).loc = sprite(spriteNum).loc + step
end

on setHeading me, degrees
  pHeading = degrees
end

-- A float, which tells it from the 0 that comes back when nobody answers.
on getHeading me
  return float(pHeading)
end

on caught me
  pIsCaught = TRUE
end

on respawn me
  me.aim()
  if not sendSprite(spriteNum, #hasRespawnPlace) then sprite(spriteNum).loc = pHome
end

on resetGame me
  me.aim()
  sprite(spriteNum).loc = pHome
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pDirection] = [#comment: "Direction:", #format: #symbol, #default: #down, \
    #range: [#down, #up, #left, #right, #atTheAngle, #random]]
  settings[#pSpeed] = [#comment: "Pixels per frame:", #format: #float, #default: 4.0, \
    #range: [#min: 0, #max: 30, #increment: 0.5]]
  settings[#pAngle] = [#comment: "Angle:", #format: #integer, #default: 135, #range: [#min: 0, #max: 359], \
    #help: "Degrees clockwise from straight up. Used when the direction is At the angle."]
  return settings
end

on getBehaviorTooltip me
  return "Moves a sprite in a straight line."
end

on getBehaviorDescription me
  return "Moves the sprite steadily in one direction: falling fruit, a passing car, a ball. Add Respawn at Edge, " & \
    "Wrap at Edge, Remove off Stage or Bounce to say what happens at the edge of the Stage."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot move. Drop Vector Motion on a sprite, such as an apple."
end
