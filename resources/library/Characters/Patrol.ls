-- Goes to and fro, and turns at walls and ledges.
-- Answers: turnRound, caught, respawn, resetGame. Sends: hasRespawnPlace.

property spriteNum
property pDirection, pSpeed, pDistance, pFalls, pTurnsAtLedges, pFlips
property pHome       -- where the sprite began
property pWay        -- a point, one pixel long
property pFall       -- pixels per frame downward
property pGap        -- from its front foot down to the ground, as on a slope
property pFallsElse  -- another behavior pulls it down
property pIsCaught

on beginSprite me
  pHome = sprite(spriteNum).loc
  pFallsElse = spritesWith("Gravity and Jump").getPos(spriteNum) > 0
  sprite(spriteNum).chooseAnimation("walk", "run", "fly")
  me.setOut()
end

on parametersChanged me
  me.setOut()
end

on setOut me
  ways = [#left: point(-1, 0), #right: point(1, 0), #up: point(0, -1), #down: point(0, 1)]
  pWay = ways[pDirection]
  pFall = 0
  pGap = sprite(spriteNum).width
  pIsCaught = FALSE
  if not pFallsElse then sprite(spriteNum).walks = pFalls and pWay.locV = 0
  sprite(spriteNum).stayPut()
end

on exitFrame me
  body = sprite(spriteNum)
  if pIsCaught or not body.visible then exit
  side = [#top, #left, #none, #right, #bottom][3 + pWay.locH + 2 * pWay.locV]
  gone = (body.loc - pHome) * pWay
  if body.isBlocked(side) or (pDistance > 0 and gone.locH + gone.locV >= pDistance) then
    me.turnRound()
  else if pTurnsAtLedges and body.isStanding then
    if me.isAtLedge() then me.turnRound()
  end if
  if pFlips and pWay.locH <> 0 then body.flipH = pWay.locH < 0
  if body.isStanding then pFall = 0
  if body.walks and not pFallsElse then pFall = min(pFall + 1.2, 22)
  body.stepBy(pWay * pSpeed + point(0, pFall), [#left, #top, #right, #bottom])
end

-- A slope falls away little by little, and a ledge at once.
on isAtLedge me
  box = sprite(spriteNum).hitRect
  if box.bottom >= (the worldRect).bottom then return FALSE
  foot = box.left - 1
  if pWay.locH > 0 then foot = box.right
  repeat with gap = 0 to integer(pGap + 1.4 * pSpeed) / 2 + 1
    if sprite(spriteNum).surfaceIn(rect(foot, box.bottom - 1, foot + 1, box.bottom + 2 * gap + 2), #ground) > 0 then
      pGap = 2 * gap
      return FALSE
    end if
  end repeat
  return TRUE
end

on turnRound me
  pWay = pWay * -1
  pGap = 1.4 * sprite(spriteNum).width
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

on getPropertyDescriptionList me
  isFromTheSide = spritesWith("Top-Down").count = 0
  settings = [:]
  settings[#pDirection] = [#comment: "Sets out:", #format: #symbol, #default: #left, \
    #range: [#left, #right, #up, #down]]
  settings[#pSpeed] = [#comment: "Pixels per frame:", #format: #float, #default: 2.0, \
    #range: [#min: 0.5, #max: 20, #increment: 0.5]]
  settings[#pDistance] = [#comment: "Furthest from home:", #format: #integer, #default: 0, \
    #range: [#min: 0, #max: 1000], #help: "In pixels. At 0 it goes until something turns it."]
  settings[#pFalls] = [#comment: "Walks on the ground:", #format: #boolean, #default: isFromTheSide, \
    #help: "Turn this off for what flies, or is seen from above."]
  settings[#pTurnsAtLedges] = [#comment: "Turns at ledges:", #format: #boolean, #default: TRUE, \
    #showWhen: [#pFalls: TRUE]]
  settings[#pFlips] = [#comment: "Face the way it goes:", #format: #boolean, #default: TRUE, \
    #help: "Mirrors the picture while it goes left. Draw it facing right."]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #suits: ["Beetle", "Enemy"]]
end

on getBehaviorTooltip me
  return "Makes an enemy walk to and fro."
end

on getBehaviorDescription me
  return "Walks until it meets a wall, a ledge or the edge of the world, and then turns round. It follows slopes, " & \
    "and a clip plays its animation walk. Add Hurts to make it dangerous."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot move. Drop Patrol on a sprite, such as a beetle."
end
