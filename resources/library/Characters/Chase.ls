-- Goes after another sprite, and finds a way round the walls.
-- Answers: caught, respawn, resetGame, livesChanged. Sends: isPlayer, hasRespawnPlace.

global gLives
property spriteNum
property pHero, pSpeed, pSight, pFlips
property pHome    -- where the sprite began
property pWay     -- what is left of the stretch that it is on
property pFrames  -- until it thinks again
property pPlayer, pLives, pWasMoving, pIsCaught

on beginSprite me
  pHome = sprite(spriteNum).loc
  pLives = gLives
  me.setOut()
end

on setOut me
  pFrames = 0
  pIsCaught = FALSE
  sprite(spriteNum).stayPut()
end

on exitFrame me
  body = sprite(spriteNum)
  if pIsCaught or not body.visible then exit
  pFrames = pFrames - 1
  if pFrames <= 0 then me.think()
  size = me.lengthOf(pWay)
  step = pWay
  if size > pSpeed then step = pWay * (pSpeed / size)
  if size > 0 and size <= pSpeed then pFrames = 0
  pWay = pWay - step
  if body.walks then step.locV = 0
  body.stepBy(step)
  if pFlips and abs(step.locH) > 0.3 then body.flipH = step.locH < 0
  if (size > 0) = pWasMoving then exit
  pWasMoving = size > 0
  if pWasMoving then body.chooseAnimation("walk", "run", "fly")
  if not pWasMoving then body.chooseAnimation("idle", "stand")
end

on think me
  pFrames = 8
  pWay = point(0, 0)
  target = me.hero()
  if target = 0 then exit
  candidates = sprite(target).clones
  candidates.add(target)
  nearest = pSight + 100000 * (pSight = 0)
  target = 0
  repeat with other in candidates
    distance = me.lengthOf(sprite(other).loc - sprite(spriteNum).loc)
    if other <> spriteNum and sprite(other).visible and distance <= nearest then
      nearest = distance
      target = other
    end if
  end repeat
  if target > 0 then pWay = sprite(spriteNum).wayTo(target)
end

on lengthOf me, way
  return sqrt(power(way.locH, 2) + power(way.locV, 2))
end

-- The chosen sprite, or else the one that the player steers, or 0.
on hero me
  if pHero > 0 then return pHero
  if sprite(pPlayer + 0).memberNum > 0 and pPlayer > 0 then return pPlayer
  players = spritesWith(#isPlayer)
  players.add(0)
  pPlayer = players[1]
  return pPlayer
end

on caught me
  pIsCaught = TRUE
  sprite(spriteNum).stayPut()
end

on respawn me
  me.setOut()
  if not sendSprite(spriteNum, #hasRespawnPlace) then sprite(spriteNum).loc = pHome
end

on resetGame me
  me.setOut()
  sprite(spriteNum).loc = pHome
end

-- Or it would wait where the hero comes back, and take life after life.
on livesChanged me, lives
  if voidP(pHome) then exit
  if not pIsCaught and (voidP(pLives) or lives < pLives) then me.resetGame()
  pLives = lives
end

on getPropertyDescriptionList me
  settings = [:]
  settings[#pHero] = [#comment: "Chases:", #format: #player, #default: 0]
  settings[#pSpeed] = [#comment: "Pixels per frame:", #format: #float, #default: 2.5, \
    #range: [#min: 0.5, #max: 20, #increment: 0.5]]
  settings[#pSight] = [#comment: "Gives up beyond:", #format: #integer, #default: 0, #range: [#min: 0, #max: 1000], \
    #help: "In pixels. At 0 it never gives up."]
  settings[#pFlips] = [#comment: "Face the way it goes:", #format: #boolean, #default: TRUE, \
    #help: "Mirrors the picture while it goes left. Draw it facing right."]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #suits: ["Enemy", "Monster"]]
end

on getBehaviorTooltip me
  return "Makes an enemy hunt the hero round the walls."
end

on getBehaviorDescription me
  return "Goes after the hero by a short way round tile maps and what is Solid, as something does that flies or is " & \
    "seen from above. With Gravity and Jump it keeps to the ground. Add Hurts to make it dangerous. It goes " & \
    "home when a life is lost."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot move. Drop Chase on a sprite, such as an enemy."
end
