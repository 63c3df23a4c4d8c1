-- Floats the sprite upward like a bubble, weaving as it goes.
-- Answers: resetGame.

property spriteNum
property pRise, pWeave, pFrames, pComesBack
property pHome      -- where the sprite began
property pPhase     -- how far through the weave it is, in radians
property pLeftOver  -- the part of a pixel that a loc, being whole numbers, could not hold

on beginSprite me
  pHome = sprite(spriteNum).loc
  me.resetGame()
end

on exitFrame me
  subject = sprite(spriteNum)
  before = sin(pPhase)
  pPhase = pPhase + 2 * PI / max(pFrames, 4)
  exact = subject.loc + pLeftOver + point(pWeave * (sin(pPhase) - before), -pRise)
  subject.loc = point(integer(exact.locH), integer(exact.locV))
  pLeftOver = exact - subject.loc

  if not pComesBack then exit
  world = the worldRect
  if pRise > 0 and subject.bottom < world.top then subject.locV = subject.locV + world.bottom - subject.top
  if pRise < 0 and subject.top > world.bottom then subject.locV = subject.locV + world.top - subject.bottom
end

on resetGame me
  sprite(spriteNum).loc = pHome
  pPhase = random(360) * PI / 180  -- so that several do not weave in step
  pLeftOver = point(0, 0)
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pRise] = [#comment: "Rise per frame:", #format: #float, #default: 1.5, #range: [#min: -10, #max: 10], \
    #help: "In pixels. A negative number makes it fall, like snow."]
  settings[#pWeave] = [#comment: "Pixels each way:", #format: #integer, #default: 15, #range: [#min: 0, #max: 100]]
  settings[#pFrames] = [#comment: "Frames per weave:", #format: #integer, #default: 70, #range: [#min: 4, #max: 300]]
  settings[#pComesBack] = [#comment: "Come back:", #format: #boolean, #default: TRUE, \
    #help: "After leaving the Stage, it comes in again at the opposite edge."]
  return settings
end

on getDropHints me
  return [#suits: ["Cloud"]]
end

on getBehaviorTooltip me
  return "Floats a sprite upward like a bubble."
end

on getBehaviorDescription me
  return "Lifts the sprite while it weaves from side to side. With a negative rise it drifts down like a leaf or " & \
    "a snowflake. Every sprite weaves in its own time."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot move. Drop Waft on a sprite, such as a bubble."
end
