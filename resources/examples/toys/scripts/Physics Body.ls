-- Makes a sprite fall, tumble and collide, and lets the player throw it.
-- Answers: respawn, resetGame. Sends: hasRespawnPlace.

property spriteNum
property pIsFixed, pBounce, pFriction, pWeight, pGravity, pTurns, pStaysInWorld, pCanBeDragged, pSound
property pHome, pHomeRotation
property pLastSpeed

on beginSprite me
  pHome = sprite(spriteNum).loc
  pHomeRotation = sprite(spriteNum).rotation
  me.parametersChanged()
end

on parametersChanged me
  sprite(spriteNum).makeBody([#fixed: pIsFixed, #bounce: pBounce / 100.0, #friction: pFriction / 100.0, \
    #density: pWeight, #gravity: pGravity / 100.0, #turns: pTurns, #staysInWorld: pStaysInWorld])
  sprite(spriteNum).cursor = 260 * (pCanBeDragged and not pIsFixed)  -- an open hand
end

on endSprite me
  sprite(spriteNum).makeBody(VOID)
  sprite(spriteNum).cursor = 0
end

on mouseDown me
  if pCanBeDragged and not pIsFixed then sprite(spriteNum).grip = the clickLoc
end

on exitFrame me
  body = sprite(spriteNum)
  if not voidP(body.grip) and the mouseDown then body.grip = the mouseLoc
  if not the mouseDown then body.grip = VOID
  if not ilk(pSound, #member) then exit
  -- Only a hard knock is heard.
  change = body.velocity - pLastSpeed
  if abs(change.locH) + abs(change.locV) > 5 and voidP(body.grip) then sound(7).playOver(pSound)
  pLastSpeed = body.velocity
end

on respawn me
  if not sendSprite(spriteNum, #hasRespawnPlace) then me.resetGame()
end

on resetGame me
  sprite(spriteNum).loc = pHome
  sprite(spriteNum).rotation = pHomeRotation
  sprite(spriteNum).velocity = point(0, 0)
  pLastSpeed = VOID
end

on getPropertyDescriptionList me
  settings = [:]
  settings[#pIsFixed] = [#comment: "Fixed in place:", #format: #boolean, #default: FALSE, \
    #help: "For a floor, a ramp or a peg. The Score can still move it."]
  settings[#pBounce] = [#comment: "Bounce:", #format: #integer, #default: 20, #range: [#min: 0, #max: 100], \
    #help: "In percent."]
  settings[#pFriction] = [#comment: "Friction:", #format: #integer, #default: 50, #range: [#min: 0, #max: 100], \
    #help: "In percent. At 0 it slides like ice."]
  settings[#pWeight] = [#comment: "Weight:", #format: #float, #default: 1.0, \
    #range: [#min: 0.1, #max: 20, #increment: 0.1], #help: "For its size. Wood is 1, and iron about 10."]
  settings[#pGravity] = [#comment: "Gravity:", #format: #integer, #default: 100, #range: [#min: -100, #max: 300], \
    #help: "In percent. Below 0 it rises like a balloon."]
  settings[#pTurns] = [#comment: "Can turn:", #format: #boolean, #default: TRUE]
  settings[#pStaysInWorld] = [#comment: "Stay on the Stage:", #format: #boolean, #default: TRUE, \
    #help: "The bottom and the sides stop it. Under a camera they are those of the world."]
  settings[#pCanBeDragged] = [#comment: "Can be thrown:", #format: #boolean, #default: TRUE]
  settings[#pSound] = [#comment: "Sound:", #format: #sound, #default: #none, #help: "Played at a hard knock."]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #suits: ["Crate", "Beach Ball", "Ball", "Plank", "Wheel"]]
end

on getBehaviorTooltip me
  return "Makes a sprite fall, tumble and collide like a real thing."
end

on getBehaviorDescription me
  return "The sprite becomes a body in the shape of its picture. It falls, rolls and stacks, runs into other " & \
    "bodies, tile maps and what is Solid, and can be picked up and thrown. Join bodies with Hinge, Rope and " & \
    "Spring."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot fall. Drop Physics Body on a sprite, such as a crate."
end
