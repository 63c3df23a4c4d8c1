-- Moves while keys are held, and stops at whatever is Solid.
-- Answers: caught, respawn, resetGame. Sends: limitTrip, bumped, hasRespawnPlace.

property spriteNum
property pAxes, pSpeed, pStaysOnStage, pFlips, pLeftKey, pRightKey, pUpKey, pDownKey
property pHome  -- where the sprite began
property pIsCaught

on beginSprite me
  pHome = sprite(spriteNum).loc
end

on exitFrame me
  if pIsCaught or not sprite(spriteNum).visible then exit
  across = (keyPressed(pRightKey) - keyPressed(pLeftKey)) * (pAxes <> #upAndDown)
  down = (keyPressed(pDownKey) - keyPressed(pUpKey)) * (pAxes <> #leftAndRight)
  if pFlips and across <> 0 then sprite(spriteNum).flipH = across < 0

  -- Two keys at once would otherwise be faster than one.
  distance = pSpeed
  if across <> 0 and down <> 0 then distance = integer(pSpeed * 0.707)
  step = point(across, down) * distance

  if pStaysOnStage then
    box = sprite(spriteNum).rect
    step.locH = min(max(step.locH, -box.left), (the stage).rect.width - box.right)
    step.locV = min(max(step.locV, -box.top), (the stage).rect.height - box.bottom)
  end if
  -- One direction at a time, so that it slides along a wall.
  if across <> 0 then me.travel(point(step.locH, 0))
  if down <> 0 then me.travel(point(0, step.locV))
end

-- Moves as far as every Solid allows, and tells whether one was in the way.
on travel me, step
  trip = [#mover: spriteNum, #box: sprite(spriteNum).rect, #step: step, #solid: 0]
  sendAllSprites(#limitTrip, trip)
  sprite(spriteNum).loc = sprite(spriteNum).loc + trip.step
  if trip.solid = 0 then return FALSE
  sendSprite(trip.solid, #bumped, spriteNum)
  sendSprite(spriteNum, #bumped, trip.solid)
  return TRUE
end

on caught me
  pIsCaught = TRUE
end

on respawn me
  pIsCaught = FALSE
  if not sendSprite(spriteNum, #hasRespawnPlace) then sprite(spriteNum).loc = pHome
end

on resetGame me
  pIsCaught = FALSE
  sprite(spriteNum).loc = pHome
  if pFlips then sprite(spriteNum).flipH = FALSE
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pAxes] = [#comment: "Moves:", #format: #symbol, #default: #leftAndRight, \
    #range: [#leftAndRight, #upAndDown, #everyWay]]
  settings[#pSpeed] = [#comment: "Pixels per frame:", #format: #integer, #default: 8, #range: [#min: 1, #max: 30]]
  settings[#pStaysOnStage] = [#comment: "Stay on the Stage:", #format: #boolean, #default: TRUE]
  settings[#pFlips] = [#comment: "Face the way it goes:", #format: #boolean, #default: FALSE, \
    #help: "Mirrors the picture while it goes left. Draw it facing right."]
  settings[#pLeftKey] = [#comment: "Left key:", #format: #key, #default: "left"]
  settings[#pRightKey] = [#comment: "Right key:", #format: #key, #default: "right"]
  settings[#pUpKey] = [#comment: "Up key:", #format: #key, #default: "up"]
  settings[#pDownKey] = [#comment: "Down key:", #format: #key, #default: "down"]
  return settings
end

on getBehaviorTooltip me
  return "Lets the player steer a sprite with the arrow keys."
end

on getBehaviorDescription me
  return "Moves the sprite for as long as a key is held: left and right, up and down, or every way. It stops at " & \
    "sprites that are Solid. Choose other keys for a second player, and add Gravity and Jump for a platform " & \
    "game."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot move. Drop Move with Keys on a sprite, such as a basket."
end
